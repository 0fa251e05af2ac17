package msg

// CharacterList offers an account's characters, the last played first.
type CharacterList struct {
	Characters  []Character
	Slots       uint32
	Account     string // as later messages must spell it
	TurbineChat bool
}

// Character is an entry of a [CharacterList].
type Character struct {
	GUID          GUID
	Name          string
	DeleteSeconds uint32 // not zero while it awaits deletion
}

func (m *CharacterList) code(c *codec) {
	c.fixed(0)
	records(c, &m.Characters)
	c.fixed(0)
	c.u32(&m.Slots)
	c.str(&m.Account)
	c.bool32(&m.TurbineChat)
	c.fixed(1)
}

func (m *Character) code(c *codec) {
	c.guid(&m.GUID)
	c.str(&m.Name)
	c.u32(&m.DeleteSeconds)
}

// ServerName names the world and says how full it is.
type ServerName struct {
	Online uint32
	Limit  int32
	Name   string
}

func (m *ServerName) code(c *codec) {
	c.u32(&m.Online)
	c.i32(&m.Limit)
	c.str(&m.Name)
}

// SkillCount is the number of skills that [CreateCharacter] must list.
const SkillCount = 55

// CreateCharacter asks for a new character. Styles, colours, the template and
// the start area are indexes into the portal dat's character-generation table.
type CreateCharacter struct {
	Account                                                   string
	Heritage, Gender                                          uint32
	Eyes, Nose, Mouth, HairColor, EyeColor, HairStyle         uint32
	Headgear, Shirt, Trousers, Footwear                       Garment
	SkinShade, HairShade                                      float64
	Template                                                  int32
	Strength, Endurance, Coordination, Quickness, Focus, Self uint32
	Slot, Class                                               uint32
	Skills                                                    []uint32 // states, by skill id
	Name                                                      string
	StartArea                                                 uint32
	Checksum                                                  uint32 // ACE does not read it
}

// Garment is a new character's choice of one piece of clothing.
type Garment struct {
	Style, Color uint32
	Shade        float64
}

func (m *CreateCharacter) code(c *codec) {
	garments := []*Garment{&m.Headgear, &m.Shirt, &m.Trousers, &m.Footwear}
	c.str(&m.Account)
	c.fixed(1)
	c.u32s(&m.Heritage, &m.Gender, &m.Eyes, &m.Nose, &m.Mouth, &m.HairColor, &m.EyeColor, &m.HairStyle)
	for _, g := range garments {
		c.u32s(&g.Style, &g.Color)
	}
	c.f64(&m.SkinShade)
	c.f64(&m.HairShade)
	for _, g := range garments {
		c.f64(&g.Shade)
	}
	c.i32(&m.Template)
	c.u32s(&m.Strength, &m.Endurance, &m.Coordination, &m.Quickness, &m.Focus, &m.Self, &m.Slot, &m.Class)
	list(c, &m.Skills, c.u32)
	c.str(&m.Name)
	c.u32(&m.StartArea)
	c.fixed(0, 0)
	if c.more() {
		c.u32(&m.Checksum)
	}
}

// Codes of a [CreateResponse].
const (
	CreateOK = 1 + iota
	CreatePending
	CreateNameInUse
	CreateNameBanned
	CreateInvalid
	CreateDatabaseDown
	CreateDenied
)

// CreateResponse answers [CreateCharacter] and [RestoreCharacter].
type CreateResponse struct {
	Code      uint32
	Character // only with CreateOK
}

func (m *CreateResponse) code(c *codec) {
	c.u32(&m.Code)
	if m.Code == CreateOK {
		m.Character.code(c)
	}
}

// DeleteCharacter asks to delete the character at an index of the list.
type DeleteCharacter struct {
	Account string
	Index   uint32
}

func (m *DeleteCharacter) code(c *codec) {
	c.str(&m.Account)
	c.u32(&m.Index)
}

// CharacterDeleted answers [DeleteCharacter]; a new list follows.
type CharacterDeleted struct{ empty }

// RestoreCharacter takes back a deletion.
type RestoreCharacter struct{ GUID GUID }

func (m *RestoreCharacter) code(c *codec) { c.guid(&m.GUID) }

// EnterRequest asks whether the world may be entered.
type EnterRequest struct{ empty }

// EnterReady answers [EnterRequest].
type EnterReady struct{ empty }

// EnterWorld picks the character to play.
type EnterWorld struct {
	GUID    GUID
	Account string
}

func (m *EnterWorld) code(c *codec) {
	c.guid(&m.GUID)
	c.str(&m.Account)
}

// LogOff asks to leave the world.
type LogOff struct{ GUID GUID }

func (m *LogOff) code(c *codec) {
	if c.more() { // ACE reads no body
		c.guid(&m.GUID)
	}
}

// LoggedOff says that the session is back at character selection.
type LoggedOff struct{ empty }

// CharacterError refuses a login, or a step of character selection.
type CharacterError struct{ Code uint32 }

func (m *CharacterError) code(c *codec) { c.u32(&m.Code) }

// AccountBoot ends the session. Its reason, if any, is the end of a sentence.
type AccountBoot struct{ Reason string }

func (m *AccountBoot) code(c *codec) {
	if m.Reason != "" || !c.writing && c.more() {
		c.str(&m.Reason)
	}
}

// AccountBanned refuses a banned account.
type AccountBanned struct {
	SecondsLeft uint32
	Reason      string
}

func (m *AccountBanned) code(c *codec) {
	c.u32(&m.SecondsLeft)
	if c.more() {
		c.str(&m.Reason)
	}
}

var lobbyKinds = []kind{
	define[CharacterList](fromServer, 0xF658, queueUI),
	define[ServerName](fromServer, 0xF7E1, queueUI),
	define[CreateResponse](fromServer, 0xF643, queueUI),
	define[CharacterDeleted](fromServer, 0xF655, queueUI),
	define[EnterReady](fromServer, 0xF7DF, queueUI),
	define[LoggedOff](fromServer, 0xF653, queueUI),
	define[CharacterError](fromServer, 0xF659, queueUI),
	define[AccountBoot](fromServer, 0xF7DC, queueUI),
	define[AccountBanned](fromServer, 0xF7C1, queueUI),
	define[CreateCharacter](fromClient, 0xF656, queueLogin),
	define[DeleteCharacter](fromClient, 0xF655, queueLogin),
	define[RestoreCharacter](fromClient, 0xF7D9, queueLogin),
	define[EnterRequest](fromClient, 0xF7C8, queueLogin),
	define[EnterWorld](fromClient, 0xF657, queueLogin),
	define[LogOff](fromClient, 0xF653, queueLogin),
}
