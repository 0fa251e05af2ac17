package character

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/internal/rules"
	"acdream/messages/play"
)

// The order in which the game lists them.
var (
	attributes = [...]prop.Attribute{prop.Strength, prop.Endurance, prop.Coordination, prop.Quickness, prop.Focus, prop.Self}
	vitals     = [...]prop.Vital{prop.MaxHealth, prop.MaxStamina, prop.MaxMana}
)

// View implements feature.Feature.
func (c *Character) View(views *play.Views) {
	if c.stale && c.described {
		c.stale = false
		if next := c.build(); !reflect.DeepEqual(next, c.view) {
			c.view = next
		}
	}
	if now := c.vitals(c.view.MaxVitals); now != c.view.Vitals {
		next := *c.view
		next.Vitals = now
		c.view = &next
	}
	views.Character = c.view
}

func (c *Character) vitals(most []play.Stat) play.Vitals {
	if len(most) == 0 {
		return play.Vitals{}
	}
	vital := func(i int) play.Vital {
		return play.Vital{Current: int(c.sheet.Vitals[i].Current), Max: most[i].Buffed}
	}
	return play.Vitals{Health: vital(0), Stamina: vital(1), Mana: vital(2)}
}

func (c *Character) build() *play.Character {
	s := &c.sheet
	v := &play.Character{
		Level: s.Int(prop.Level), Experience: c.total, Unspent: c.unspent, Luminance: c.luminance,
		SkillCredits: s.Int(prop.SkillCredits), Skills: c.listSkills(), Title: c.title, Titles: c.listTitles(),
	}
	v.ToNextLevel, v.LevelProgress = progress(s.Tables.Experience.Levels, v.Level, c.total)
	for _, id := range attributes {
		a := s.Attributes[id-1]
		v.Attributes = append(v.Attributes, stat(uint32(id), rules.AttributeName(id), s.Attribute(id), a.Ranks, a.Experience, s.Tables.Experience.Attributes))
	}
	for i, id := range vitals {
		a := s.Vitals[i]
		v.MaxVitals = append(v.MaxVitals, stat(uint32(id), rules.VitalName(id), s.MaxVital(id), a.Ranks, a.Experience, s.Tables.Experience.Vitals))
	}
	v.Vitals = c.vitals(v.MaxVitals)
	return v
}

func progress(levels []uint64, level int, total int64) (toNext int64, fraction float32) {
	if level < 0 || level+1 >= len(levels) || levels[level+1] <= levels[level] {
		return 0, 0
	}
	span := int64(levels[level+1] - levels[level])
	toNext = min(max(int64(levels[level+1])-total, 0), span)
	return toNext, 1 - float32(toNext)/float32(span)
}

func stat(id uint32, name string, f rules.Figure, ranks, spent uint32, costs rules.Ranks) play.Stat {
	return play.Stat{
		ID: id, Name: name, Base: f.Base, Buffed: f.Buffed, Ranks: int(ranks),
		RanksLeft: costs.Left(spent), CostOfOne: costs.Cost(spent, 1), CostOfTen: costs.Cost(spent, 10),
	}
}

// listSkills leaves out those that the game has retired, which have no state or no description.
func (c *Character) listSkills() (skills []play.Skill) {
	s := &c.sheet
	trainings := map[uint32]play.Training{prop.Untrained: play.Untrained, prop.Trained: play.Trained, prop.Specialized: play.Specialized}
	for id, k := range s.Skills {
		described, found := s.Describe(prop.Skill(id))
		if !found || trainings[k.State] == "" {
			continue
		}
		_, priced := s.Tables.Skills[id]
		costs := rules.SkillRanks(&s.Tables.Experience, k.State)
		skills = append(skills, play.Skill{
			Stat:        stat(id, safetext.Name(described.Name), s.Skill(prop.Skill(id)), uint32(k.Ranks), k.Experience, costs),
			Description: safetext.Text(described.Description), Icon: play.Icon{Image: described.IconID},
			Training: trainings[k.State], Usable: s.Usable(prop.Skill(id)),
			Trainable: priced && k.State == prop.Untrained && described.TrainCost >= 0, TrainCost: int(described.TrainCost),
		})
	}
	slices.SortFunc(skills, func(a, b play.Skill) int {
		return cmp.Or(cmp.Compare(s.Skills[b.ID].State, s.Skills[a.ID].State), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return skills
}

func (c *Character) listTitles() (titles []play.Title) {
	for _, id := range c.titles {
		name := cmp.Or(safetext.Name(c.sheet.Tables.Titles[id]), "Title "+strconv.Itoa(int(id)))
		titles = append(titles, play.Title{ID: id, Name: name})
	}
	slices.SortStableFunc(titles, func(a, b play.Title) int { return cmp.Compare(a.Name, b.Name) })
	return titles
}
