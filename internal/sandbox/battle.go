package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	maxFighters = 200
	// The casters stand this far apart, and each casts again as its bolt lands.
	castersApartM = 22
	// blessings are laid on whoever calls up a battle.
	blessings = 100
)

// battles is the fight that @battle stages, to measure a client by. Nobody in it is hurt.
type battles struct {
	noHooks
	fighters []*object
	count    int // of battles, so that the timers of an old one stop
}

func (b *battles) commands() []command {
	return []command{{"battle", "N", "stages a fight of N, half of them casters, and lays 100 spells on you; 0 ends it", func(p *player, count string) {
		n, err := strconv.Atoi(count)
		if err != nil || n < 0 || n > maxFighters || n%4 != 0 {
			p.inform(fmt.Sprintf("@battle takes a multiple of 4 from 0 to %d.", maxFighters))
			return
		}
		b.stage(p, n)
	}}}
}

// stage puts rows of four across the player's view: a caster, two who cross swords, and a caster.
func (b *battles) stage(p *player, n int) {
	const firstRowM, rowM, swordsApartM = 14, 1.6, 1.4
	r := p.realm
	for _, o := range b.fighters {
		if r.alive(o) {
			r.remove(o)
		}
	}
	b.fighters = nil
	b.count++
	for row := range n / 4 {
		ahead := firstRowM + rowM*float32(row)
		aside := float32(row%5-2) * 3
		late := time.Duration(row) * 130 * time.Millisecond
		b.pair(p, mgl32.Vec3{0, ahead, 0}, castersApartM, late, b.cast)
		b.pair(p, mgl32.Vec3{aside, ahead - firstRowM/2, 0}, swordsApartM, late, b.swing)
	}
	if n > 0 {
		r.monsterOf(b.fighters[2]).wake(p) // so that the player has blows to be shown
		p.addBuffs()
	}
}

// pair makes two who face each other across a point in the player's own space.
func (b *battles) pair(p *player, middle mgl32.Vec3, apartM float32, late time.Duration, act func(*realm, *object, *object) time.Duration) {
	r := p.realm
	var two [2]*object
	for i, side := range [...]float32{-1, 1} {
		at := p.position()
		at.Origin = at.Origin.Add(at.Rotation.Rotate(middle.Add(mgl32.Vec3{side * apartM / 2, 0, 0})))
		two[i] = r.create(ClassWalker, r.scene.grounded(at))
	}
	for i, o := range two {
		foe := two[1-i]
		o.Weenie.Name = "Fighter " + strconv.Itoa(len(b.fighters)+1)
		o.ObjDesc = newPerson(o.GUID, "", o.position()).ObjDesc
		o.Physics.Position = facing(o.position(), foe.position())
		r.arm(o)
		r.add(o)
		b.fighters = append(b.fighters, o)

		battle := b.count
		var again func()
		again = func() {
			if b.count == battle && r.alive(o) && r.monsterOf(o).hunt == nil {
				r.after(act(r, o, foe), again)
			}
		}
		r.after(late+time.Duration(i)*swingTime/2, again)
	}
}

func (*battles) swing(r *realm, o, foe *object) time.Duration {
	height := prop.HeightHigh + r.random.Uint32N(3)
	o.stance = cast.OneHanded
	o.move(o.swing(foe, cast.Slash, height), false)
	r.after(blowTime, func() { foe.bleed(height) })
	return swingTime + swingTime/2
}

func (*battles) cast(r *realm, o, foe *object) time.Duration {
	const elements = 7
	o.stance = cast.Magic
	o.move(o.doing(anim.Ready), false)
	o.move(o.doing(cast.MagicBlast), false)
	r.shoot(shot{name: "Bolt", setup: cast.AcidBolt + r.random.Uint32N(elements), spell: true, from: o, at: foe, speed: boltSpeed, hit: func() {}})
	return castersApartM * time.Second / boltSpeed
}

// addBuffs lays the table's first helpful spells on the player, with no effect but to be there.
func (p *player) addBuffs() {
	laid := 0
	spells := p.realm.tables.Spells
	for _, id := range slices.Sorted(maps.Keys(spells)) {
		spell := spells[id]
		if spell.Type == dat.SpellTypeEnchantment && spell.Flags&dat.SpellBeneficial != 0 && spell.Duration > 0 && laid < blessings {
			laid++
			p.realm.enchant(p.object, msg.Enchantment{
				Layer: msg.Layer{Spell: uint16(spell.SpellID)}, Category: uint16(spell.Category), Power: spell.Power,
				DurationSeconds: spell.Duration, Caster: p.GUID, Modifies: prop.ModBeneficial,
			})
		}
	}
}
