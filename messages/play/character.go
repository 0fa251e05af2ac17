package play

// Each Raise command spends experience on some ranks: 1 if Ranks is 0, and fewer
// if the last rank comes first. It is done when the server has sent the new value.

// RaiseAttribute raises an attribute.
type RaiseAttribute struct {
	Name  string // such as "Strength", in any letter case
	Ranks int
}

// RaiseVital raises the most that there can be of a vital.
type RaiseVital struct {
	Name  string // "Health", "Stamina" or "Mana", in any letter case
	Ranks int
}

// RaiseSkill raises a skill that is trained or specialized.
type RaiseSkill struct {
	Name  string // such as "War Magic", in any letter case
	Ranks int
}

// TrainSkill spends skill credits on an untrained skill.
type TrainSkill struct {
	Name string
	Sure bool // do not ask first
}

// SetTitle chooses which of the character's titles others see.
type SetTitle struct{ Title uint32 }

func (RaiseAttribute) command() {}
func (RaiseVital) command()     {}
func (RaiseSkill) command()     {}
func (TrainSkill) command()     {}
func (SetTitle) command()       {}

// LevelGained tells that the character has reached a level.
type LevelGained struct{ Level int }

func (LevelGained) event() {}

// Character is the player's own figures.
type Character struct {
	Vitals Vitals

	Level      int
	Experience int64 // all that was ever earned
	Unspent    int64 // the experience that is left to spend
	// ToNextLevel is the experience still needed, and LevelProgress how much of
	// the way is done, from 0 to 1. Both are 0 at the last level, or without data files.
	ToNextLevel   int64
	LevelProgress float32
	SkillCredits  int
	Luminance     int64

	Attributes []Stat  // strength, endurance, coordination, quickness, focus, self
	MaxVitals  []Stat  // health, stamina, mana
	Skills     []Skill // specialized, trained and then untrained, each by name

	Title  uint32  // the one that others see, or 0
	Titles []Title // by name
}

// Skill returns the skill with one of the game's numbers, or nil.
func (v *Character) Skill(id uint32) *Skill {
	for i := range v.Skills {
		if v.Skills[i].ID == id {
			return &v.Skills[i]
		}
	}
	return nil
}

// Vitals is health, stamina and mana.
type Vitals struct{ Health, Stamina, Mana Vital }

// Vital is how much there is of one of them.
type Vital struct{ Current, Max int }

// Stat is an attribute, a vital's largest value or a skill.
type Stat struct {
	ID     uint32 // the game's number, among its kind
	Name   string
	Base   int // with no enchantments or vitae
	Buffed int // as it counts now
	Ranks  int // that experience has bought

	// RanksLeft can still be bought. It is 0 for an untrained skill, and without data files.
	RanksLeft int
	CostOfOne int64 // the experience for the next rank
	CostOfTen int64 // for the next ten, or for all that are left if they are fewer
}

// Training says how far a skill has been learnt.
type Training string

// The degrees of training.
const (
	Untrained   Training = "untrained"
	Trained     Training = "trained"
	Specialized Training = "specialized"
)

// Skill is one of the character's skills.
type Skill struct {
	Stat
	Description string
	Icon        Icon
	Training    Training
	Usable      bool // some skills do nothing until they are trained
	Trainable   bool // it is untrained, and the data files give its cost
	TrainCost   int  // in skill credits
}

// Title is one that the character has earned.
type Title struct {
	ID   uint32
	Name string
}
