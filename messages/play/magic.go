package play

// Cast casts a spell from the spellbook, or the wielded caster's own. It takes up
// the magic stance first. It is done when the cast has ended, and is refused if
// the spell fizzles or is resisted, or cannot be cast. A bolt may still be in the air
// then. It waits for a cast that is under way, and cancels any other that was waiting.
type Cast struct {
	Spell uint32
	Name  string // in place of Spell: its whole name, in any letter case
	// Target is a creature or an item, and is ignored for a spell that takes none.
	// 0 means the selection, and for a harmful spell failing that the nearest monster.
	Target GUID
	// FromCaster casts the wielded caster's own spell, whatever is named.
	FromCaster bool
}

// CastFromBar casts a spell of the bar that is showing, as [Cast] with no Target does.
type CastFromBar struct {
	Slot int // from 0
}

// ForgetSpell takes a spell out of the spellbook for good.
type ForgetSpell struct {
	Spell uint32
	Sure  bool // do not ask first
}

// AddToSpellBar puts a known spell on a bar, or moves it along one that has it.
type AddToSpellBar struct {
	Spell uint32
	Bar   int // from 0 to 7
	Slot  int // where it will be, from 0; past the end is the end
}

// RemoveFromSpellBar takes a spell off a bar.
type RemoveFromSpellBar struct {
	Spell uint32
	Bar   int
}

// ShowSpellBar chooses the bar that [CastFromBar] uses.
type ShowSpellBar struct {
	Bar int // from 0 to 7
}

// FilterSpellbook chooses which spells the spellbook's window leaves out. The server keeps the choice.
type FilterSpellbook struct{ Filter SpellFilter }

// SetComponentLevel chooses how many of a component to buy up to. The server keeps the choice.
type SetComponentLevel struct {
	Class  uint32 // of the component's item
	Amount int    // up to [MaxComponentLevel]; 0 for none
}

func (Cast) command()               {}
func (CastFromBar) command()        {}
func (ForgetSpell) command()        {}
func (AddToSpellBar) command()      {}
func (RemoveFromSpellBar) command() {}
func (ShowSpellBar) command()       {}
func (FilterSpellbook) command()    {}
func (SetComponentLevel) command()  {}

// Limits of the game.
const (
	SpellBars         = 8
	SpellLevels       = 8
	MaxComponentLevel = 5000
)

// Refusals of a cast that is worth trying again.
const (
	Fizzled  Refusal = "The spell sputters and fails."
	Resisted Refusal = "Your spell was resisted."
)

// SpellLearnt tells of a new spell in the spellbook.
type SpellLearnt struct {
	Spell uint32
	Name  string
}

func (SpellLearnt) event() {}

// School is a kind of magic.
type School string

// The schools.
const (
	CreatureMagic School = "creature"
	ItemMagic     School = "item"
	LifeMagic     School = "life"
	WarMagic      School = "war"
	VoidMagic     School = "void"
)

// SpellTarget says what a spell is cast on.
type SpellTarget string

// The kinds of target.
const (
	OnSelf    SpellTarget = "self"
	OnOther   SpellTarget = "other" // a creature, or a portal or the like
	OnItem    SpellTarget = "item"  // or a creature, for what it wears
	OnNothing SpellTarget = "none"  // such as a ring or a wall
)

// Spellbook is the spells that the character knows.
type Spellbook struct {
	Spells []Spell // in the game's order
	Filter SpellFilter
}

// Find returns the known spell with one of the game's numbers, or nil.
func (v *Spellbook) Find(id uint32) *Spell {
	for i := range v.Spells {
		if v.Spells[i].ID == id {
			return &v.Spells[i]
		}
	}
	return nil
}

// SpellFilter is the schools and levels that the spellbook's window leaves out.
type SpellFilter struct {
	HiddenSchools []School
	HiddenLevels  []int
}

// Spell is one spell. One that the data files lack has only its ID, a name made
// from that, and Ready.
type Spell struct {
	ID          uint32
	Name        string
	Description string
	Icon        Icon
	School      School
	Skill       uint32 // the ID of the skill that casts it
	Level       int    // from 1 to 8
	Mana        int    // before Mana Conversion
	Target      SpellTarget

	Beneficial bool
	Projectile bool    // it is a bolt, a volley or the like
	Fellowship bool    // it is cast on the whole fellowship
	Category   uint32  // as in [Enchantment]
	Power      int     // also the skill at which half of all casts fizzle
	Seconds    int     // how long its enchantment lasts, or 0
	Range      float32 // in metres, at the character's skill

	Words   string   // that are spoken
	Formula []uint32 // the IDs of the components that this character needs; one may come twice
	Ready   bool     // all of them are carried, or the server asks for none
}

// Magic is what the player casts with.
type Magic struct {
	Bars    []SpellBar // all eight
	Bar     int        // the one that is showing
	Casting uint32     // the spell under way, or 0

	Caster      GUID  // the wand, orb or staff in hand, or 0
	CasterSpell Spell // its own spell; with no ID if it has none

	// Components has each that is carried, wanted or in a known formula, by kind and then by name.
	Components []Component
	Foci       []School // whose spells need only scarabs and prismatic tapers
}

// Component returns the component with an ID, or nil.
func (v *Magic) Component(id uint32) *Component {
	for i := range v.Components {
		if v.Components[i].ID == id {
			return &v.Components[i]
		}
	}
	return nil
}

// SpellBar is a row of spells.
type SpellBar struct{ Spells []uint32 }

// Component is an ingredient of spells.
type Component struct {
	ID     uint32 // in formulas
	Class  uint32 // of its item
	Name   string
	Kind   string // such as "scarab" or "herb"
	Icon   Icon
	Count  int  // that are carried
	Wanted int  // see [SetComponentLevel]
	Needed bool // by a known spell
}
