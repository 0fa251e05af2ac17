package combat

import (
	"math"
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxBlows stay in the view.
const maxBlows = 16

// blows turns a server's reports into lines, events and the view's list.
type blows struct {
	env     feature.Env
	objects *object.Store
	count   uint64
	latest  []play.Blow // replaced, never changed
}

func lastNumber(blows []play.Blow) uint64 {
	if len(blows) == 0 {
		return 0
	}
	return blows[len(blows)-1].Number
}

func (b *blows) handle(m msg.Message, victim msg.GUID) {
	switch m := m.(type) {
	case *msg.YouHit:
		b.tell(blowOf(&m.Hit, m.Critical), m.Conditions, victim)
	case *msg.YouWereHit:
		blow := blowOf(&m.Hit, m.Critical)
		blow.Taken = true
		blow.Part = partName(m.Part)
		b.tell(blow, m.Conditions, b.env.Views().Target.LastAttacker)
	case *msg.TheyEvaded:
		b.tell(play.Blow{Name: safetext.Name(m.Name), Missed: true}, 0, victim)
	case *msg.YouEvaded:
		b.tell(play.Blow{Name: safetext.Name(m.Name), Missed: true, Taken: true}, 0, b.env.Views().Target.LastAttacker)
	case *msg.YouKilled:
		b.killed(safetext.Text(m.Text), victim)
	case *msg.SystemText:
		if blow, ok := spellBlow(m); ok && blow.Taken {
			b.add(blow, b.env.Views().Target.LastAttacker)
		} else if ok {
			b.add(blow, b.env.Views().Target.GUID)
		}
	}
}

func blowOf(hit *msg.Hit, critical bool) play.Blow {
	return play.Blow{
		Name: safetext.Name(hit.Name), Damage: int(min(hit.Damage, math.MaxInt32)), Critical: critical,
		Share: object.Within(float32(min(hit.Fraction, 1)), 0, 1, 0), DamageType: damageOf(hit.DamageType).name,
	}
}

// tell is add for a blow that the server has not put into words.
func (b *blows) tell(blow play.Blow, conditions uint64, likely msg.GUID) {
	line := play.Line{Kind: play.ClientLine, Type: msg.ChatCombatSelf, Text: inWords(&blow, conditions)}
	if blow.Taken {
		line.Type = msg.ChatCombatEnemy
	}
	b.env.Print(line)
	b.add(blow, likely)
}

func (b *blows) add(blow play.Blow, likely msg.GUID) {
	b.count++
	blow.Number = b.count
	if o := b.creature(func(name string) bool { return name == blow.Name }, likely); o != nil {
		blow.Other = o.GUID
	}
	b.latest = slices.Concat(b.latest[max(len(b.latest)-maxBlows+1, 0):], []play.Blow{blow})

	if blow.Missed {
		b.env.Emit(play.Missed{Blow: blow})
	} else {
		b.env.Emit(play.Hit{Blow: blow})
	}
}

func (b *blows) killed(text string, victim msg.GUID) {
	e := play.Killed{Text: text}
	named := func(name string) bool { return name != "" && strings.Contains(text, name) }
	if o := b.creature(named, b.emptied(), victim); o != nil {
		e.GUID = o.GUID
		e.Name = o.Name
	}
	b.env.Print(play.Line{Kind: play.SystemLine, Type: msg.ChatCombat, Text: text})
	b.env.Emit(e)
}

// emptied returns the selection if it has no health left.
func (b *blows) emptied() msg.GUID {
	if t := b.env.Views().Target; t.HasHealth && t.Health == 0 {
		return t.GUID
	}
	return 0
}

// creature finds whom a report means, as it gives only a name: the first likely
// one that fits, or else the nearest.
func (b *blows) creature(fits func(name string) bool, likely ...msg.GUID) *object.Object {
	for _, guid := range likely {
		if o := b.objects.Get(guid); o != nil && fits(o.Name) {
			return o
		}
	}
	return b.objects.Nearest(func(o *object.Object) bool { return o.IsCreature() && !o.IsDead() && fits(o.Name) })
}
