package msg

// These actions run an allegiance. The server answers each in text.

// QueryAllegianceName asks for the allegiance's name.
type QueryAllegianceName struct{ empty }

// SetAllegianceName names the allegiance.
type SetAllegianceName struct{ Name string }

func (m *SetAllegianceName) code(c *codec) { c.str(&m.Name) }

// ClearAllegianceName takes the allegiance's name away.
type ClearAllegianceName struct{ empty }

// QueryMotd asks for the message of the day.
type QueryMotd struct{ empty }

// SetMotd sets the message of the day.
type SetMotd struct{ Text string }

func (m *SetMotd) code(c *codec) { c.str(&m.Text) }

// ClearMotd removes the message of the day.
type ClearMotd struct{ empty }

// Levels of an officer.
const (
	Speaker   = 1
	Seneschal = 2
	Castellan = 3
)

// ListOfficers asks who the officers are.
type ListOfficers struct{ empty }

// SetOfficer makes a member an officer.
type SetOfficer struct {
	Name  string
	Level uint32
}

func (m *SetOfficer) code(c *codec) {
	c.str(&m.Name)
	c.u32(&m.Level)
}

// RemoveOfficer takes a member's office away.
type RemoveOfficer struct{ Name string }

func (m *RemoveOfficer) code(c *codec) { c.str(&m.Name) }

// ClearOfficers takes every office away.
type ClearOfficers struct{ empty }

// ListOfficerTitles asks what each level of officer is called.
type ListOfficerTitles struct{ empty }

// SetOfficerTitle names a level of officer.
type SetOfficerTitle struct {
	Level uint32
	Title string
}

func (m *SetOfficerTitle) code(c *codec) {
	c.u32(&m.Level)
	c.str(&m.Title)
}

// ClearOfficerTitles restores the usual titles.
type ClearOfficerTitles struct{ empty }

// ListBans asks who is banned.
type ListBans struct{ empty }

// Ban bans a character's account from the allegiance.
type Ban struct{ Name string }

func (m *Ban) code(c *codec) { c.str(&m.Name) }

// Unban lifts a [Ban].
type Unban struct{ Name string }

func (m *Unban) code(c *codec) { c.str(&m.Name) }

// BootMember puts a member out of the allegiance.
type BootMember struct {
	Name         string
	WholeAccount bool
}

func (m *BootMember) code(c *codec) {
	c.str(&m.Name)
	c.bool32(&m.WholeAccount)
}

// BootFromChat puts a member out of allegiance chat.
type BootFromChat struct {
	Name   string
	Reason string
}

func (m *BootFromChat) code(c *codec) {
	c.str(&m.Name)
	c.str(&m.Reason)
}

// GagMember stops a member speaking in allegiance chat, or allows it again.
type GagMember struct {
	Name string
	On   bool
}

func (m *GagMember) code(c *codec) {
	c.str(&m.Name)
	c.bool32(&m.On)
}

// ApproveVassal lets a character join a locked allegiance.
type ApproveVassal struct{ Name string }

func (m *ApproveVassal) code(c *codec) { c.str(&m.Name) }

// Actions of a [LockAllegiance].
const (
	LockOff           = 1
	LockOn            = 2
	LockToggle        = 3
	LockQuery         = 4
	LockListApproved  = 5
	LockClearApproved = 6
)

// LockAllegiance closes the allegiance to new members, or opens it.
type LockAllegiance struct{ Action uint32 }

func (m *LockAllegiance) code(c *codec) { c.u32(&m.Action) }

// Actions of an [AllegianceHouse].
const (
	HouseQuery         = 1
	HouseOpenToGuests  = 2
	HouseCloseToGuests = 3
	HouseOpenStorage   = 4
	HouseCloseStorage  = 5
)

// AllegianceHouse sets what members may do in the monarch's house.
type AllegianceHouse struct{ Action uint32 }

func (m *AllegianceHouse) code(c *codec) { c.u32(&m.Action) }

var officerKinds = []kind{
	action[QueryAllegianceName](0x0030),
	action[SetAllegianceName](0x0033),
	action[ClearAllegianceName](0x0031),
	action[QueryMotd](0x0255),
	action[SetMotd](0x0254),
	action[ClearMotd](0x0256),
	action[ListOfficers](0x02A6),
	action[SetOfficer](0x003B),
	action[RemoveOfficer](0x02A5),
	action[ClearOfficers](0x02A7),
	action[ListOfficerTitles](0x003D),
	action[SetOfficerTitle](0x003C),
	action[ClearOfficerTitles](0x003E),
	action[ListBans](0x02A3),
	action[Ban](0x02A1),
	action[Unban](0x02A2),
	action[BootMember](0x0277),
	action[BootFromChat](0x02A0),
	action[GagMember](0x0041),
	action[ApproveVassal](0x0040),
	action[LockAllegiance](0x003F),
	action[AllegianceHouse](0x0042),
}
