package play

// MaxFellows is the most members that a fellowship may have.
const MaxFellows = 9

// FormFellowship founds a fellowship. The options [OptionShareExperience] and
// [OptionShareLoot] say what it shares.
type FormFellowship struct{ Name string }

// Recruit invites a player who is in sight; GUID 0 means the selection. It is
// done once they have been asked. [FellowJoined] tells if they agree.
type Recruit struct{ GUID GUID }

// Dismiss puts a member out of the fellowship.
type Dismiss struct{ GUID GUID }

// AppointLeader hands the lead of the fellowship to another member.
type AppointLeader struct{ GUID GUID }

// OpenFellowship lets every member recruit, or only the leader.
type OpenFellowship struct{ On bool }

// LeaveFellowship leaves it. Its leader may disband it for everyone.
type LeaveFellowship struct{ Disband bool }

func (FormFellowship) command()  {}
func (Recruit) command()         {}
func (Dismiss) command()         {}
func (AppointLeader) command()   {}
func (OpenFellowship) command()  {}
func (LeaveFellowship) command() {}

// FellowJoined tells of a new member of the fellowship, who may be the player.
type FellowJoined struct {
	GUID GUID
	Name string
}

// FellowLeft tells that a member has gone. If it is the player, there is no fellowship now.
type FellowLeft struct {
	GUID GUID
	Name string
}

func (FellowJoined) event() {}
func (FellowLeft) event()   {}

// Fellowship is the group that the player hunts with.
type Fellowship struct {
	Name    string
	Leader  GUID
	Members []Fellow // the player too, in order of name; empty if there is no fellowship

	SharesExperience bool
	EvenShares       bool // the members' levels are near enough for equal shares
	Open             bool // any member may recruit
	Locked           bool // a quest has closed it to new members
}

// Find returns the member with a GUID, or nil.
func (v *Fellowship) Find(guid GUID) *Fellow {
	for i := range v.Members {
		if v.Members[i].GUID == guid {
			return &v.Members[i]
		}
	}
	return nil
}

// Fellow is a member of a fellowship.
type Fellow struct {
	GUID   GUID
	Name   string
	Level  int
	Vitals Vitals
}
