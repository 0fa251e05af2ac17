package chargen

import (
	"math"
	"slices"

	"acdream/dat"
)

// Skill is something to spend credits on.
type Skill struct {
	ID                        int
	Name, Description         string
	TrainCost, SpecializeCost int // the second includes the first
}

// Skills returns all skills in order of name, at the prices for c's heritage.
func (t *Tables) Skills(c Choice) []Skill {
	c = t.settle(c)
	return t.priced(t.heritage(&c))
}

func (t *Tables) priced(h *heritage) []Skill {
	skills := make([]Skill, len(t.skills))
	for i, entry := range t.skills {
		s := &entry.Value
		skills[i] = Skill{int(entry.Key), s.Name, s.Description, int(s.TrainCost), int(s.SpecializeCost)}
		if own := slices.IndexFunc(h.SkillCosts, func(c dat.SkillCost) bool { return c.Skill == entry.Key }); own >= 0 {
			cost := h.SkillCosts[own]
			skills[i].TrainCost = int(cost.Train)
			skills[i].SpecializeCost = int(cost.Train) + int(cost.Upgrade)
		}
	}
	return skills
}

// applyTemplate spends the credits as c's template does, and trains what is free.
func (t *Tables) applyTemplate(c *Choice) {
	h := t.heritage(c)
	template := &h.Templates[c.Picks[Template]]
	c.Attributes = attributesOf(template.Attributes)
	for _, s := range t.priced(h) {
		switch id := uint32(s.ID); {
		case slices.Contains(template.Specialized, id):
			c.Skills[id] = Specialized
		case slices.Contains(template.Trained, id) || s.TrainCost == 0:
			c.Skills[id] = Trained
		default:
			c.Skills[id] = Untrained
		}
	}
}

// CreditsLeft returns what c has still to spend. Too much spent makes it negative.
func (t *Tables) CreditsLeft(c Choice) (attributes, skills int) {
	c = t.settle(c)
	return t.creditsLeft(t.heritage(&c), c.Attributes, c.Skills[:])
}

// Unspent is CreditsLeft, but 0 for credits that could buy nothing more.
func Unspent(t *Tables, c Choice) (attributes, skills int) {
	attributes, skills = t.CreditsLeft(c)
	if attributes < 0 || slices.Min(c.Attributes[:]) >= MaxAttribute {
		attributes = 0
	}
	affordable := func(s Skill) bool {
		next := [...]int{Untrained: s.TrainCost, Trained: s.SpecializeCost - s.TrainCost, Specialized: math.MaxInt}
		return next[c.Skills[s.ID]] <= skills
	}
	if skills < 0 || !slices.ContainsFunc(t.Skills(c), affordable) {
		skills = 0
	}
	return attributes, skills
}

func (t *Tables) creditsLeft(h *heritage, attributes [Attributes]int, training []Training) (int, int) {
	left := int(h.SkillCredits)
	for _, s := range t.priced(h) {
		switch training[s.ID] {
		case Trained:
			left -= s.TrainCost
		case Specialized:
			left -= s.SpecializeCost
		case Untrained:
		}
	}
	return int(h.AttributeCredits) - sum(attributes), left
}

// Vitals returns the health, stamina and mana that c starts with.
func (t *Tables) Vitals(c Choice) [3]int { return t.vitalsOf(c.Attributes) }

func (t *Tables) vitalsOf(a [Attributes]int) [3]int {
	return [...]int{evaluate(t.vitals.Health, a), evaluate(t.vitals.Stamina, a), evaluate(t.vitals.Mana, a)}
}

func evaluate(f dat.Formula, a [Attributes]int) int {
	if f.Divisor == 0 {
		return 0
	}
	// Formulas, unlike templates, number quickness before coordination.
	byID := map[uint32]int{1: a[Strength], 2: a[Endurance], 3: a[Quickness], 4: a[Coordination], 5: a[Focus], 6: a[Self]}
	total := int(f.Bonus) + int(f.Weight1)*byID[f.Attribute1] + int(f.Weight2)*byID[f.Attribute2]
	return int(math.Round(float64(total) / float64(f.Divisor)))
}

func attributesOf(stored [Attributes]uint32) (a [Attributes]int) {
	for i, v := range stored {
		a[i] = int(v)
	}
	return a
}

func sum(attributes [Attributes]int) (total int) {
	for _, v := range attributes {
		total += v
	}
	return total
}
