package msg

import "acdream/internal/outdoors/land"

// Swear offers an oath to a patron.
type Swear struct{ GUID GUID }

func (m *Swear) code(c *codec) { c.guid(&m.GUID) }

// BreakAllegiance parts from the patron or from a vassal.
type BreakAllegiance struct{ GUID GUID }

func (m *BreakAllegiance) code(c *codec) { c.guid(&m.GUID) }

// WatchAllegiance asks for an [Allegiance], whichever its value.
type WatchAllegiance struct{ On bool }

func (m *WatchAllegiance) code(c *codec) { c.bool32(&m.On) }

// Allegiance describes the player's allegiance.
type Allegiance struct {
	Rank uint32
	AllegianceProfile
}

func (m *Allegiance) code(c *codec) {
	c.u32(&m.Rank)
	m.AllegianceProfile.code(c)
}

// AllegianceDone follows an [Allegiance].
type AllegianceDone struct{ Code uint32 }

func (m *AllegianceDone) code(c *codec) { c.u32(&m.Code) }

// QueryAllegiance asks for a member's [AllegianceInfo].
type QueryAllegiance struct{ Name string }

func (m *QueryAllegiance) code(c *codec) { c.str(&m.Name) }

// AllegianceInfo describes the allegiance as one member sees it.
type AllegianceInfo struct {
	GUID GUID
	AllegianceProfile
}

func (m *AllegianceInfo) code(c *codec) {
	c.guid(&m.GUID)
	m.AllegianceProfile.code(c)
}

// AllegianceLogin says that a member has come or gone.
type AllegianceLogin struct {
	GUID   GUID
	Online bool
}

func (m *AllegianceLogin) code(c *codec) {
	c.guid(&m.GUID)
	c.bool32(&m.Online)
}

// AllegianceProfile is an allegiance, with those members who are next to one of them.
type AllegianceProfile struct {
	Members, Followers uint32
	Officers           map[GUID]uint32 // each one's level
	OfficerTitles      []string
	Broadcasts         [4]uint32
	Motd, MotdBy       string // the message of the day, and who set it
	Room               uint32
	Hometown           land.Position
	Name               string
	NameTime           uint32
	Locked             bool
	Approved           GUID
	Monarch            *Member  // nil for no allegiance
	Others             []Vassal // the patron, the member and the vassals
}

func (m *AllegianceProfile) code(c *codec) {
	const mostOthers = 0xFFFE
	count := uint16(bit(m.Monarch != nil, uint32(1+c.fits(len(m.Others), mostOthers))))
	version := uint16(11)
	c.u32s(&m.Members, &m.Followers)
	c.u16(&count)
	c.u16(&version)
	tableBy(c, &m.Officers, c.guid, c.u32)
	list(c, &m.OfficerTitles, c.str)
	c.array(m.Broadcasts[:])
	c.str(&m.Motd)
	c.str(&m.MotdBy)
	c.u32(&m.Room)
	c.pos(&m.Hometown)
	c.str(&m.Name)
	c.u32(&m.NameTime)
	c.bool32(&m.Locked)
	c.guid(&m.Approved)
	if count > 0 {
		set(c, &m.Monarch, new(Member))
		m.Monarch.code(c)
		items(c, &m.Others, int(count)-1, each[Vassal](c))
	}
}

// Vassal is a member below the monarch. ACE lists a patron under the monarch even
// when others stand between.
type Vassal struct {
	Patron GUID
	Member
}

func (m *Vassal) code(c *codec) {
	c.guid(&m.Patron)
	m.Member.code(c)
}

// Flags of a [Member].
const (
	MemberOnline   = 0x1
	MemberHasAge   = 0x4
	MemberHasLevel = 0x8
	MemberPassesUp = 0x10
)

// Member is a character in an allegiance.
type Member struct {
	GUID                               GUID
	ExperienceCached, ExperienceTithed uint32
	Flags                              uint32
	Gender, Heritage                   uint8
	Rank                               uint16
	Level                              uint32 // with MemberHasLevel
	Loyalty, Leadership                uint16
	SecondsOnline, Age                 uint32  // with MemberHasAge
	LongSecondsOnline                  float64 // without it
	Name                               string
}

func (m *Member) code(c *codec) {
	c.guid(&m.GUID)
	c.u32s(&m.ExperienceCached, &m.ExperienceTithed, &m.Flags)
	c.u8(&m.Gender)
	c.u8(&m.Heritage)
	c.u16(&m.Rank)
	when(m.Flags, MemberHasLevel, &m.Level, c.u32)
	c.u16(&m.Loyalty)
	c.u16(&m.Leadership)
	if m.Flags&MemberHasAge != 0 {
		c.u32s(&m.SecondsOnline, &m.Age)
	} else {
		c.f64(&m.LongSecondsOnline)
	}
	c.str(&m.Name)
}

var allegianceKinds = []kind{
	action[Swear](0x001D),
	action[BreakAllegiance](0x001E),
	action[WatchAllegiance](0x001F),
	action[QueryAllegiance](0x027B),
	event[Allegiance](0x0020),
	event[AllegianceDone](0x01C8),
	event[AllegianceInfo](0x027C),
	event[AllegianceLogin](0x027A),
}
