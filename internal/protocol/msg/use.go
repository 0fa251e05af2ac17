package msg

// Use uses an object. The server ends it with [UseDone].
type Use struct{ GUID GUID }

func (m *Use) code(c *codec) { c.guid(&m.GUID) }

// UseOn uses one object on another.
type UseOn struct{ Source, Target GUID }

func (m *UseOn) code(c *codec) {
	c.guid(&m.Source)
	c.guid(&m.Target)
}

// UseDone ends a use. Its code is zero, or as a [Failure]'s.
type UseDone struct{ Code uint32 }

func (m *UseDone) code(c *codec) { c.u32(&m.Code) }

var useKinds = []kind{
	action[Use](0x0036),
	action[UseOn](0x0035),
	event[UseDone](0x01C7),
}
