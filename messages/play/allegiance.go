package play

// Swear walks up to a player and offers an oath; GUID 0 means the selection. It
// is done when they accept. Moving gives up the wait, though not the offer.
type Swear struct{ GUID GUID }

// BreakAllegiance parts from the patron or from a vassal.
type BreakAllegiance struct {
	GUID GUID
	Sure bool // do not ask first
}

// QueryAllegiance brings the [Allegiance] view up to date. With a member's name
// it tells in the chat of that member's patron and vassals instead.
type QueryAllegiance struct{ Name string }

// Govern is something that an allegiance's monarch or officers do. It is done
// once it is sent, and the server answers in the chat.
type Govern struct {
	Action AllegianceAction
	Name   string // of the character that it concerns
	Text   string // a message, a name, a title or a reason
	Level  int    // of an officer: 1 speaker, 2 seneschal, 3 castellan
}

func (Swear) command()           {}
func (BreakAllegiance) command() {}
func (QueryAllegiance) command() {}
func (Govern) command()          {}

// AllegianceAction is what a [Govern] does.
type AllegianceAction string

// The actions, with the fields that each needs.
const (
	ShowMotd            AllegianceAction = "show_motd" // the message of the day
	SetMotd             AllegianceAction = "set_motd"  // Text
	ClearMotd           AllegianceAction = "clear_motd"
	ShowAllegianceName  AllegianceAction = "show_name"
	SetAllegianceName   AllegianceAction = "set_name" // Text
	ClearAllegianceName AllegianceAction = "clear_name"
	BootMember          AllegianceAction = "boot"         // Name
	BootAccount         AllegianceAction = "boot_account" // Name
	ListBans            AllegianceAction = "list_bans"
	BanMember           AllegianceAction = "ban"   // Name
	UnbanMember         AllegianceAction = "unban" // Name
	ListOfficers        AllegianceAction = "list_officers"
	SetOfficer          AllegianceAction = "set_officer"    // Name, Level
	RemoveOfficer       AllegianceAction = "remove_officer" // Name
	ClearOfficers       AllegianceAction = "clear_officers"
	ListOfficerTitles   AllegianceAction = "list_titles"
	SetOfficerTitle     AllegianceAction = "set_title" // Level, Text
	ClearOfficerTitles  AllegianceAction = "clear_titles"
	KickFromChat        AllegianceAction = "kick"  // Name, and Text if there is a reason
	GagMember           AllegianceAction = "gag"   // Name
	UngagMember         AllegianceAction = "ungag" // Name
	ShowLock            AllegianceAction = "show_lock"
	LockAllegiance      AllegianceAction = "lock"
	UnlockAllegiance    AllegianceAction = "unlock"
	ToggleLock          AllegianceAction = "toggle_lock"
	ApproveVassal       AllegianceAction = "approve" // Name, who may then join while it is locked
	ListApproved        AllegianceAction = "list_approved"
	ClearApproved       AllegianceAction = "clear_approved"
	ShowMansionAccess   AllegianceAction = "show_house"
	OpenMansion         AllegianceAction = "open_house"
	CloseMansion        AllegianceAction = "close_house"
	OpenMansionStorage  AllegianceAction = "open_storage"
	CloseMansionStorage AllegianceAction = "close_storage"
)

// Allegiance is the player's place among patrons and vassals. A server tells only
// of the monarch, the patron and the player's own vassals.
type Allegiance struct {
	Name      string
	Monarch   Member   // with no GUID if there is no allegiance
	Patron    Member   // with no GUID if the player has sworn to nobody
	Self      Member   // the player
	Vassals   []Member // in order of name
	Members   int      // of the whole allegiance
	Followers int      // all who are under the player
	Hometown  Position
}

// Member is a character in an allegiance.
type Member struct {
	GUID       GUID
	Name       string
	Level      int
	Rank       int
	Online     bool
	Loyalty    int
	Leadership int
	Tithed     int64 // the experience that they have passed to their patron
}
