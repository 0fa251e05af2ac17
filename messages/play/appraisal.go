package play

// Appraise is [Examine] for a program: it leaves the player's panel alone, and
// many may wait at once. When it is done, the answer is in [Views].Appraisals.
type Appraise struct{ GUID GUID }

func (Appraise) command() {}

// Appraised tells of each answer to [Appraise] or [Examine].
type Appraised struct{ Appraisal Appraisal }

func (Appraised) event() {}

// MaxAppraisals is how many [Appraisals] are kept.
const MaxAppraisals = 256

// Appraisals is the latest appraisal of each thing that is still there.
type Appraisals struct {
	Latest []Appraisal // oldest first
}

// Find returns the appraisal of an object, or nil.
func (v *Appraisals) Find(guid GUID) *Appraisal {
	for i := range v.Latest {
		if v.Latest[i].GUID == guid {
			return &v.Latest[i]
		}
	}
	return nil
}

// Appraisal is what a server said of an object. Its keys are the game's own
// numbers, in rising order, and its values include enchantments.
type Appraisal struct {
	GUID    GUID
	Name    string
	Success bool        // if not, the server has held some of it back
	Words   Examination // the same as a player reads it

	Ints    []IntProperty
	Int64s  []IntProperty
	Bools   []BoolProperty
	Floats  []FloatProperty
	Strings []StringProperty
	DataIDs []IntProperty

	Spells       []uint32 // the ids of its own spells
	SpellNames   []string // and their names, which need data files
	Enchantments []uint32 // the ids of spells that have been cast on it

	Protection Protection     // all 0 unless it is armour
	Weapon     WeaponProfile  // all 0 unless it is a weapon
	Creature   CreatureVitals // all 0 unless it is a creature
}

// IntProperty is a whole number of an [Appraisal].
type IntProperty struct {
	Key   uint32
	Value int64
}

// BoolProperty is a yes or no of an [Appraisal].
type BoolProperty struct {
	Key   uint32
	Value bool
}

// FloatProperty is a fraction of an [Appraisal].
type FloatProperty struct {
	Key   uint32
	Value float64
}

// StringProperty is a text of an [Appraisal].
type StringProperty struct {
	Key   uint32
	Value string
}

// Protection is what armour's level is multiplied by against each type of damage.
type Protection struct{ Slash, Pierce, Bludgeon, Cold, Fire, Acid, Nether, Lightning float32 }

// WeaponProfile is a weapon's figures.
type WeaponProfile struct {
	DamageType     uint32  // the game's bits
	Speed          int     // lower is faster
	Skill          uint32  // the game's number
	Damage         int     // the most
	Variance       float64 // the least damage is Damage × (1 − Variance)
	DamageModifier float64 // of a launcher; 1 is no change
	Velocity       float64 // of what it shoots, in metres a second
	Offense        float64 // what the attack skill is multiplied by
}

// CreatureVitals is a creature's figures. A failed appraisal has only its health.
type CreatureVitals struct {
	Health, Stamina, Mana                                     Vital
	Strength, Endurance, Quickness, Coordination, Focus, Self int
}

// Int returns the whole number with a key, and whether there is one.
func (a *Appraisal) Int(key uint32) (int64, bool) {
	for _, p := range a.Ints {
		if p.Key == key {
			return p.Value, true
		}
	}
	return 0, false
}

// Float returns the fraction with a key, and whether there is one.
func (a *Appraisal) Float(key uint32) (float64, bool) {
	for _, p := range a.Floats {
		if p.Key == key {
			return p.Value, true
		}
	}
	return 0, false
}

// Text returns the text with a key, or nothing.
func (a *Appraisal) Text(key uint32) string {
	for _, p := range a.Strings {
		if p.Key == key {
			return p.Value
		}
	}
	return ""
}
