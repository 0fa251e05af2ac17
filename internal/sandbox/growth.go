package sandbox

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
)

// growth has experience, levels, what they buy, and titles. It needs the scene's tables.
type growth struct {
	noHooks
	titles kept[msg.Titles]
}

// titles returns the player's, of which the first is every character's.
func (p *player) titles() *msg.Titles {
	t := the[*growth](p.realm).titles.of(p.GUID)
	if t.Titles == nil {
		*t = msg.Titles{Current: cast.TitleWanderer, Titles: []uint32{cast.TitleWanderer}}
	}
	return t
}

func (*growth) commands() []command {
	return []command{
		{"grantxp", "AMOUNT", "gives you experience", grantExperience},
		{"addtitle", "NUMBER", "gives you a title", grantTitle},
	}
}

func grantExperience(p *player, text string) {
	amount, err := strconv.ParseInt(text, 10, 64)
	if err != nil || amount < 1 {
		p.inform("Use @grantxp with a whole number above 0.")
		return
	}
	p.earn(amount)
	p.inform(fmt.Sprintf("%d experience granted.", amount))
}

func grantTitle(p *player, text string) {
	number, _ := strconv.ParseUint(text, 10, 32) // no title is zero
	title := uint32(number)
	if p.realm.tables.Titles[title] == "" {
		p.inform(text + " is not the number of a title.")
	} else if t := p.titles(); !slices.Contains(t.Titles, title) {
		t.Titles = append(t.Titles, title)
		p.event(&msg.NewTitle{Title: title})
	}
}

func (*growth) earned(p *player, experience int64) {
	t := &p.realm.tables.Experience
	total := p.props.Int64(prop.TotalExperience)
	most := int64(math.MaxInt64)
	if len(t.Levels) > 0 {
		most = int64(t.Levels[len(t.Levels)-1])
	}
	experience = min(experience, most-total)
	p.setInt64(prop.TotalExperience, total+experience)
	p.setInt64(prop.UnspentExperience, p.props.Int64(prop.UnspentExperience)+experience)

	level := p.props.Int(prop.Level)
	credits := p.props.Int(prop.SkillCredits)
	for int(level)+1 < len(t.Levels) && total+experience >= int64(t.Levels[level+1]) {
		level++
		credits += int32(t.Credits[level])
	}
	if level > p.props.Int(prop.Level) {
		p.reachLevel(level, credits)
	}
}

func (p *player) reachLevel(level, credits int32) {
	p.setInt(prop.Level, level)
	if p.realm.alive(p.object) {
		for _, v := range [...]prop.Vital{prop.Health, prop.Stamina, prop.Mana} {
			p.setVital(v, p.maxVital(v))
		}
	}
	p.broadcast(&msg.PlayEffect{GUID: p.GUID, Script: cast.EffectLevelUp, Intensity: 1})
	p.tellGrowth(fmt.Sprintf("You are now level %d! You have %d experience and %d skill credits to spend.", level, p.props.Int64(prop.UnspentExperience), credits))
	p.setInt(prop.SkillCredits, credits)
}

func (p *player) tellGrowth(text string) {
	p.send(&msg.SystemText{Text: text, Type: msg.ChatAdvancement})
}

func (*growth) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.RaiseAttribute:
		p.raiseAttribute(m)
	case *msg.RaiseVital:
		p.raiseVital(m)
	case *msg.RaiseSkill:
		p.raiseSkill(m)
	case *msg.TrainSkill:
		p.train(m)
	case *msg.SetTitle:
		if t := p.titles(); slices.Contains(t.Titles, m.Title) && t.Current != m.Title {
			t.Current = m.Title
			p.event(&msg.NewTitle{Title: m.Title, Shown: true})
		}
	default:
		return false
	}
	return true
}

// spendExperience adds experience to what has been spent on something, and reports
// whether it could. As on ACE, a refusal is silent.
func (p *player) spendExperience(spent *uint32, experience uint32, costs rules.Ranks) bool {
	unspent := p.props.Int64(prop.UnspentExperience)
	if experience == 0 || int64(experience) > min(unspent, costs.Cost(*spent, len(costs))) {
		return false
	}
	*spent += experience
	p.setInt64(prop.UnspentExperience, unspent-int64(experience))
	return true
}

func (p *player) raiseAttribute(m *msg.RaiseAttribute) {
	if m.Attribute < prop.Strength || m.Attribute > prop.Self {
		return
	}
	a := &p.sheet.Attributes[m.Attribute-1]
	costs := rules.Ranks(p.realm.tables.Experience.Attributes)
	if p.spendExperience(&a.Experience, m.Experience, costs) {
		a.Ranks = uint32(costs.Rank(a.Experience))
		p.send(&msg.AttributeUpdate{OwnKey: p.ownKey(attributeTable, uint32(m.Attribute)), Value: *a})
		p.tellGrowth(fmt.Sprintf("Your base %s is now %d!", rules.AttributeName(m.Attribute), p.figures().Attribute(m.Attribute).Base))
	}
}

func (p *player) raiseVital(m *msg.RaiseVital) {
	if m.Vital != prop.MaxHealth && m.Vital != prop.MaxStamina && m.Vital != prop.MaxMana {
		return
	}
	v := &p.sheet.Vitals[m.Vital/2]
	costs := rules.Ranks(p.realm.tables.Experience.Vitals)
	if p.spendExperience(&v.Experience, m.Experience, costs) {
		v.Ranks = uint32(costs.Rank(v.Experience))
		p.send(&msg.WholeVital{OwnKey: p.ownKey(vitalTable, uint32(m.Vital)), Value: *v})
		p.tellGrowth(fmt.Sprintf("Your base Maximum %s is now %d!", rules.VitalName(m.Vital), p.figures().MaxVital(m.Vital).Base))
	}
}

func (p *player) raiseSkill(m *msg.RaiseSkill) {
	k := p.sheet.Skills[uint32(m.Skill)]
	costs := rules.SkillRanks(&p.realm.tables.Experience, k.State)
	if p.spendExperience(&k.Experience, m.Experience, costs) {
		k.Ranks = uint16(costs.Rank(k.Experience))
		p.setSkill(m.Skill, k)
		p.tellGrowth(fmt.Sprintf("Your base %s skill is now %d!", p.realm.tables.Skills[uint32(m.Skill)].Name, p.figures().Skill(m.Skill).Base))
	}
}

func (p *player) train(m *msg.TrainSkill) {
	described, found := p.realm.tables.Skills[uint32(m.Skill)]
	credits := p.props.Int(prop.SkillCredits)
	if !found || m.Credits != described.TrainCost || m.Credits > credits || p.sheet.Skills[uint32(m.Skill)].State >= prop.Trained {
		return
	}
	p.setSkill(m.Skill, msg.Skill{State: prop.Trained})
	p.setInt(prop.SkillCredits, credits-m.Credits)
	p.tellGrowth(fmt.Sprintf("%s trained. You have %d skill credits left.", described.Name, credits-m.Credits))
}

func (p *player) setSkill(id prop.Skill, k msg.Skill) {
	p.sheet.Skills[uint32(id)] = k
	p.send(&msg.SkillUpdate{OwnKey: p.ownKey(skillTable, uint32(id)), Value: k})
}
