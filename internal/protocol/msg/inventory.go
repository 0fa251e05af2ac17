package msg

// Carried is a thing in a container. Its kind is 0 item, 1 pack or 2 focus.
type Carried struct {
	GUID GUID
	Kind uint32
}

func (m *Carried) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Kind)
}

// Equipment is an item and the slot that it takes.
type Equipment struct {
	GUID GUID
	Slot uint32
}

func (m *Equipment) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Slot)
}

// Worn is a thing that the character has equipped.
type Worn struct {
	Equipment
	Coverage uint32
}

func (m *Worn) code(c *codec) {
	m.Equipment.code(c)
	c.u32(&m.Coverage)
}

// Wield asks to equip an item.
type Wield struct{ Equipment }

// Wielded answers [Wield].
type Wielded struct{ Equipment }

// Contents lists what a container holds.
type Contents struct {
	GUID  GUID
	Items []Carried
}

func (m *Contents) code(c *codec) {
	c.guid(&m.GUID)
	records(c, &m.Items)
}

// PutInContainer asks to pick an item up, or to move it.
type PutInContainer struct {
	GUID, Container GUID
	Slot            uint32
}

func (m *PutInContainer) code(c *codec) {
	c.guid(&m.GUID)
	c.guid(&m.Container)
	c.u32(&m.Slot)
}

// Contained answers [PutInContainer].
type Contained struct {
	PutInContainer
	Kind uint32
}

func (m *Contained) code(c *codec) {
	m.PutInContainer.code(c)
	c.u32(&m.Kind)
}

// MoveRefused says that an item stays where it is.
type MoveRefused struct {
	GUID GUID
	Code uint32
}

func (m *MoveRefused) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Code)
}
