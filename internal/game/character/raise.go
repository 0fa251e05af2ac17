package character

import (
	"fmt"
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
	"acdream/messages/play"
)

// waiting is a command that has been sent. A server refuses most of these in silence,
// so they are checked first.
type waiting struct {
	request  *feature.Request
	answered func() bool

	// For a raise, so that another sent before the answer goes on from it.
	name       string
	experience int64
}

// raisable is an attribute, a vital or a skill.
type raisable struct {
	name   string
	costs  rules.Ranks
	spent  func() uint32
	action func(experience uint32) msg.Message
}

// Do implements feature.Feature.
func (c *Character) Do(command play.Command, r *feature.Request) bool {
	var carryOut func() error
	switch command := command.(type) {
	case play.RaiseAttribute:
		carryOut = func() error { return c.raiseAttribute(command, r) }
	case play.RaiseVital:
		carryOut = func() error { return c.raiseVital(command, r) }
	case play.RaiseSkill:
		carryOut = func() error { return c.raiseSkill(command, r) }
	case play.TrainSkill:
		carryOut = func() error { return c.train(command, r) }
	case play.SetTitle:
		carryOut = func() error { return c.setTitle(command.Title, r) }
	default:
		return false
	}
	if !c.env.InWorld() {
		r.End(play.NotInWorld)
	} else if err := carryOut(); err != nil {
		r.End(err)
	}
	return true
}

func (c *Character) raiseAttribute(command play.RaiseAttribute, r *feature.Request) error {
	for _, id := range attributes {
		if name := rules.AttributeName(id); feature.SameName(name, command.Name) {
			return c.raise(raisable{
				name, c.sheet.Tables.Experience.Attributes,
				func() uint32 { return c.sheet.Attributes[id-1].Experience },
				func(experience uint32) msg.Message { return &msg.RaiseAttribute{Attribute: id, Experience: experience} },
			}, command.Ranks, r)
		}
	}
	return play.Refusal("The attributes are Strength, Endurance, Coordination, Quickness, Focus and Self.")
}

func (c *Character) raiseVital(command play.RaiseVital, r *feature.Request) error {
	for i, id := range vitals {
		if name := rules.VitalName(id); feature.SameName(name, command.Name) {
			return c.raise(raisable{
				name, c.sheet.Tables.Experience.Vitals,
				func() uint32 { return c.sheet.Vitals[i].Experience },
				func(experience uint32) msg.Message { return &msg.RaiseVital{Vital: id, Experience: experience} },
			}, command.Ranks, r)
		}
	}
	return play.Refusal("The vitals are Health, Stamina and Mana.")
}

func (c *Character) raiseSkill(command play.RaiseSkill, r *feature.Request) error {
	skill, err := c.findSkill(command.Name)
	if err != nil {
		return err
	}
	if skill.Training == play.Untrained {
		return play.Refusal("Train " + skill.Name + " first.")
	}
	return c.raise(raisable{
		skill.Name, rules.SkillRanks(&c.sheet.Tables.Experience, c.sheet.Skills[skill.ID].State),
		func() uint32 { return c.sheet.Skills[skill.ID].Experience },
		func(experience uint32) msg.Message {
			return &msg.RaiseSkill{Skill: prop.Skill(skill.ID), Experience: experience}
		},
	}, command.Ranks, r)
}

const noCosts play.Refusal = "What that costs is in the game's data files, which are not loaded."

func (c *Character) findSkill(name string) (play.Skill, error) {
	for _, skill := range c.env.Views().Character.Skills {
		if feature.SameName(skill.Name, name) {
			return skill, nil
		}
	}
	if len(c.sheet.Tables.Skills) == 0 {
		return play.Skill{}, noCosts
	}
	return play.Skill{}, play.Refusal("You have no skill called " + strings.TrimSpace(name) + ".")
}

func (c *Character) raise(what raisable, ranks int, r *feature.Request) error {
	spent, unspent := what.spent(), c.unspent
	for _, w := range c.waiting {
		if w.request.Open() {
			unspent -= w.experience
			if w.name == what.name {
				spent += uint32(w.experience)
			}
		}
	}
	cost := what.costs.Cost(spent, max(ranks, 1))
	switch {
	case ranks < 0:
		return play.Refusal("Ranks cannot be taken back.")
	case len(what.costs) == 0:
		return noCosts
	case cost == 0:
		return play.Refusal(what.name + " cannot be raised any further.")
	case cost > unspent:
		return play.Refusal(fmt.Sprintf("That takes %d experience, and you have %d to spend.", cost, max(unspent, 0)))
	}
	answered := func() bool { return what.spent() >= spent+uint32(cost) }
	return c.send(what.action(uint32(cost)), waiting{r, answered, what.name, cost})
}

func (c *Character) train(command play.TrainSkill, r *feature.Request) error {
	skill, err := c.findSkill(command.Name)
	credits := c.sheet.Int(prop.SkillCredits)
	switch {
	case err != nil:
		return err
	case skill.Training != play.Untrained:
		return play.Refusal(skill.Name + " is " + string(skill.Training) + " already.")
	case !skill.Trainable:
		return noCosts
	case skill.TrainCost > credits:
		return play.Refusal(fmt.Sprintf("Training %s takes %s, and you have %d.", skill.Name, skillCredits(skill.TrainCost), credits))
	case !command.Sure:
		question := fmt.Sprintf("Spend %s to train %s?", skillCredits(skill.TrainCost), skill.Name)
		feature.Confirm(c.env, r, question, func() { c.env.Do(play.TrainSkill{Name: skill.Name, Sure: true}, r.End) })
		return nil
	}
	// The credits come after the skill.
	answered := func() bool {
		return c.sheet.Skills[skill.ID].State >= prop.Trained && (skill.TrainCost == 0 || c.sheet.Int(prop.SkillCredits) != credits)
	}
	return c.send(&msg.TrainSkill{Skill: prop.Skill(skill.ID), Credits: int32(skill.TrainCost)}, waiting{request: r, answered: answered})
}

func skillCredits(n int) string {
	if n == 1 {
		return "1 skill credit"
	}
	return fmt.Sprintf("%d skill credits", n)
}

func (c *Character) setTitle(title uint32, r *feature.Request) error {
	switch {
	case !slices.Contains(c.titles, title):
		return play.Refusal("You have not earned that title.")
	case title == c.title: // ACE would not answer
		r.Done()
		return nil
	}
	return c.send(&msg.SetTitle{Title: title}, waiting{request: r, answered: func() bool { return c.title == title }})
}

func (c *Character) send(action msg.Message, w waiting) error {
	c.waiting = append(c.waiting, w)
	return c.env.Act(action)
}

func (c *Character) endAnswered() {
	// Ending one may add another.
	for _, w := range slices.Clone(c.waiting) {
		if w.answered() {
			w.request.Done()
		}
	}
	c.waiting = slices.DeleteFunc(c.waiting, func(w waiting) bool { return !w.request.Open() })
}
