package msg

// CreateFellowship founds a fellowship.
type CreateFellowship struct {
	Name            string
	ShareExperience bool
}

func (m *CreateFellowship) code(c *codec) {
	c.str(&m.Name)
	c.bool32(&m.ShareExperience)
}

// QuitFellowship leaves the fellowship, or ends it for all.
type QuitFellowship struct{ Disband bool }

func (m *QuitFellowship) code(c *codec) { c.bool32(&m.Disband) }

// RecruitFellow invites a player.
type RecruitFellow struct{ GUID GUID }

func (m *RecruitFellow) code(c *codec) { c.guid(&m.GUID) }

// DismissFellow puts a member out.
type DismissFellow struct{ GUID GUID }

func (m *DismissFellow) code(c *codec) { c.guid(&m.GUID) }

// SetFellowshipLeader hands over the lead.
type SetFellowshipLeader struct{ GUID GUID }

func (m *SetFellowshipLeader) code(c *codec) { c.guid(&m.GUID) }

// OpenFellowship lets any member recruit, or only the leader.
type OpenFellowship struct{ On bool }

func (m *OpenFellowship) code(c *codec) { c.bool32(&m.On) }

// WatchFellowship starts or stops the flow of members' vitals.
type WatchFellowship struct{ On bool }

func (m *WatchFellowship) code(c *codec) { c.bool32(&m.On) }

// Fellow is a member of a fellowship.
type Fellow struct {
	Experience uint32
	Luminance  uint32
	Level      uint32
	MaxHealth  uint32
	MaxStamina uint32
	MaxMana    uint32
	Health     uint32
	Stamina    uint32
	Mana       uint32
	ShareLoot  uint32 // not dependable from ACE
	Name       string
}

func (m *Fellow) code(c *codec) {
	c.u32(&m.Experience)
	c.u32(&m.Luminance)
	c.u32(&m.Level)
	c.u32(&m.MaxHealth)
	c.u32(&m.MaxStamina)
	c.u32(&m.MaxMana)
	c.u32(&m.Health)
	c.u32(&m.Stamina)
	c.u32(&m.Mana)
	c.u32(&m.ShareLoot)
	c.str(&m.Name)
}

// Fellowship replaces all that is known of the player's fellowship.
type Fellowship struct {
	Members                                  map[GUID]Fellow // nil for no fellowship, which is sent with no body
	Name                                     string
	Leader                                   GUID
	ShareExperience, EvenShare, Open, Locked bool
	Departed                                 map[GUID]int32 // when each left a locked fellowship
	Locks                                    map[string][5]uint32
}

func (m *Fellowship) code(c *codec) {
	if !c.more() || c.writing && m.Members == nil {
		return
	}
	tableBy(c, &m.Members, c.guid, each[Fellow](c))
	c.str(&m.Name)
	c.guid(&m.Leader)
	c.bool32(&m.ShareExperience)
	c.bool32(&m.EvenShare)
	c.bool32(&m.Open)
	c.bool32(&m.Locked)
	tableBy(c, &m.Departed, c.guid, c.i32)
	tableBy(c, &m.Locks, c.str, func(lock *[5]uint32) { c.array(lock[:]) })
}

// What a [FellowUpdate] changes.
const (
	FellowAll    = 1
	FellowLevel  = 2
	FellowVitals = 3
)

// FellowUpdate changes a member, or adds one.
type FellowUpdate struct {
	GUID       GUID
	Fellow     Fellow
	UpdateType uint32
}

func (m *FellowUpdate) code(c *codec) {
	c.guid(&m.GUID)
	m.Fellow.code(c)
	c.u32(&m.UpdateType)
}

// FellowQuit says who has left. If it is the player, the fellowship is gone.
type FellowQuit struct{ GUID GUID }

func (m *FellowQuit) code(c *codec) { c.guid(&m.GUID) }

// FellowDismissed says who was put out. If it is the player, the fellowship is
// gone.
type FellowDismissed struct{ GUID GUID }

func (m *FellowDismissed) code(c *codec) { c.guid(&m.GUID) }

// FellowshipDisbanded says that the fellowship is gone.
type FellowshipDisbanded struct{ empty }

// FellowshipDone ends a run of updates.
type FellowshipDone struct{ empty }

var fellowshipKinds = []kind{
	action[CreateFellowship](0x00A2),
	action[QuitFellowship](0x00A3),
	action[RecruitFellow](0x00A5),
	action[DismissFellow](0x00A4),
	action[SetFellowshipLeader](0x0290),
	action[OpenFellowship](0x0291),
	action[WatchFellowship](0x00A6),
	event[Fellowship](0x02BE),
	event[FellowUpdate](0x02C0),
	event[FellowQuit](0x00A3),
	event[FellowDismissed](0x00A4),
	event[FellowshipDisbanded](0x02BF),
	event[FellowshipDone](0x01C9),
}
