package msg

// ChatAll stands for every chat type in a squelch.
const ChatAll ChatType = 1

// SquelchCharacter stops or allows one kind of line from a character.
type SquelchCharacter struct {
	On   bool
	GUID GUID // zero to go by the name
	Name string
	Type ChatType
}

func (m *SquelchCharacter) code(c *codec) {
	c.bool32(&m.On)
	c.guid(&m.GUID)
	c.str(&m.Name)
	c.chatType(&m.Type)
}

// SquelchAccount stops or allows all lines from the account of a character.
type SquelchAccount struct {
	On   bool
	Name string
}

func (m *SquelchAccount) code(c *codec) {
	c.bool32(&m.On)
	c.str(&m.Name)
}

// SquelchType stops or allows one kind of line from everyone.
type SquelchType struct {
	On   bool
	Type ChatType
}

func (m *SquelchType) code(c *codec) {
	c.bool32(&m.On)
	c.chatType(&m.Type)
}

// Squelches replaces all that the player has squelched.
type Squelches struct {
	Accounts   map[string]uint32
	Characters map[GUID]Squelch
	Global     Squelch
}

func (m *Squelches) code(c *codec) {
	tableBy(c, &m.Accounts, c.str, c.u32)
	tableBy(c, &m.Characters, c.guid, each[Squelch](c))
	m.Global.code(c)
}

// Squelch is what is stopped from one source.
type Squelch struct {
	Masks        []uint32 // bit n of the first is chat type n
	Name         string
	WholeAccount bool
}

func (m *Squelch) code(c *codec) {
	list(c, &m.Masks, c.u32)
	c.str(&m.Name)
	c.bool32(&m.WholeAccount)
}

var squelchKinds = []kind{
	action[SquelchCharacter](0x0058),
	action[SquelchAccount](0x0059),
	action[SquelchType](0x005B),
	event[Squelches](0x01F4),
}
