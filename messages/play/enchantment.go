package play

// Enchanted tells that a spell has been laid on the player, or renewed.
type Enchanted struct {
	Spell uint32
	Name  string
}

// EnchantmentEnded tells that a spell on the player has run out, or was taken off.
type EnchantmentEnded struct {
	Spell   uint32
	Name    string
	Expired bool // its time ran out
}

func (Enchanted) event()        {}
func (EnchantmentEnded) event() {}

// Enchantments is what is at work on the player's character. While anything in it
// has an end, there is a new view every second.
type Enchantments struct {
	Active    []Enchantment // the harmful first, then by name; outranked ones too
	Cooldowns []Cooldown    // by number

	Vitae           int   // the percent by which dying has lowered vitals and skills
	VitaeExperience int64 // what must be earned to lose the next percent of it
	VitaeTotal      int64 // and to lose all of it
}

// Cooldown returns the seconds until items with a Cooldown number can be used again, or 0.
func (v *Enchantments) Cooldown(id uint32) int {
	for _, c := range v.Cooldowns {
		if c.ID == id {
			return c.SecondsLeft
		}
	}
	return 0
}

// Enchantment is one casting of a spell.
type Enchantment struct {
	Spell       uint32
	Layer       uint32 // tells castings of one spell apart
	Name        string
	Description string
	Effect      string // such as "+10 Strength"; empty unless it changes a figure of the character
	Icon        Icon
	Caster      GUID // a creature or an item
	Beneficial  bool

	// Of those in a Category only one counts: that with the most Power, and then the latest.
	Category    uint32
	Power       int
	OutrankedBy string   // the name of the one that counts in its place, or empty
	Outranks    []string // the names of those in whose place it counts

	Endless     bool    // it lasts while an item is worn
	Seconds     int     // how long it lasts in all
	SecondsLeft int     // may be 0 for a few seconds, until the server takes it off
	Ends        float64 // in seconds since 1970; 0 if it is endless
}

// Cooldown is a wait between uses of some items.
type Cooldown struct {
	ID          uint32 // as in [Item]
	Name        string // of a carried item that has it, or empty
	Icon        Icon   // of that item
	Seconds     int
	SecondsLeft int
}
