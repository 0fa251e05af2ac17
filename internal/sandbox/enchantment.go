package sandbox

import (
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
)

// expiryBeats is how often enchantments are looked over, as on ACE.
const expiryBeats = 5

// enchantments has the spells that are at work on creatures and items, and vitae.
type enchantments struct {
	noHooks
	on     kept[rules.Registry]
	clocks kept[float64] // the seconds that each creature has spent in the world
}

// enchantments returns those on a creature.
func (r *realm) enchantments(o *object) *rules.Registry { return the[*enchantments](r).on.of(o.GUID) }

func (f *enchantments) beat(r *realm) {
	for _, p := range r.players {
		f.age(r, p.contents.all())
	}
	f.age(r, r.objects)
}

// age lets a second pass for some objects' enchantments.
func (f *enchantments) age(r *realm, objects []*object) {
	for _, o := range objects {
		if f.on[o.GUID] == nil {
			continue
		}
		clock := f.clocks.of(o.GUID)
		*clock++
		if int(*clock)%expiryBeats != 0 {
			continue
		}
		ended := f.on[o.GUID].Remove(func(e *msg.Enchantment) bool {
			return !rules.Endless(e) && e.StartSeconds+e.DurationSeconds <= *clock
		})
		if p := r.playerOf(o); p != nil {
			for _, e := range ended {
				p.event(&msg.EnchantmentEnded{Layer: e.Layer})
			}
			p.capVitals()
		}
	}
}

func (f *enchantments) removed(_ *realm, o *object) {
	if !o.GUID.IsPlayer() {
		delete(f.on, o.GUID)
		delete(f.clocks, o.GUID)
	}
}

func (f *enchantments) describe(p *player, d *msg.PlayerDescription) {
	const hasMultiplying, hasAdding = 0x1, 0x2
	all := msg.Enchantments{Mask: hasMultiplying | hasAdding}
	for _, e := range *f.on.of(p.GUID) {
		e.StartSeconds -= *f.clocks.of(p.GUID)
		switch {
		case rules.IsVitae(&e):
			all.Vitae = &e
		case e.Modifies&prop.ModMultiplies != 0:
			all.Multiplying = append(all.Multiplying, e)
		default:
			all.Adding = append(all.Adding, e)
		}
	}
	d.AbilityFlags |= msg.HasEnchantments
	d.Enchantments = all
}

// enchant lays a spell on a creature. The same spell from the same caster is renewed,
// and any other of its category gets the next layer.
func (r *realm) enchant(o *object, e msg.Enchantment) {
	registry := r.enchantments(o)
	e.Layer.Layer = 1
	for _, other := range *registry {
		if other.Spell == e.Spell && other.Caster == e.Caster {
			e.Layer = other.Layer
			break
		}
		if other.Category == e.Category {
			e.Layer.Layer = max(e.Layer.Layer, other.Layer.Layer+1)
		}
	}
	r.lay(o, e)
}

func (r *realm) lay(o *object, e msg.Enchantment) {
	e.HasSet = 1
	r.enchantments(o).Add(*the[*enchantments](r).clocks.of(o.GUID), e)
	if p := r.playerOf(o); p != nil {
		p.event(&msg.Enchanted{Enchantment: e})
		p.capVitals()
	}
}

// capVitals follows a fall in their largest values.
func (p *player) capVitals() {
	for _, v := range [...]prop.Vital{prop.Health, prop.Stamina, prop.Mana} {
		if p.vital(v) > p.maxVital(v) {
			p.setVital(v, p.vital(v))
		}
	}
}

func (f *enchantments) died(p *player) {
	const perDeath, worst = 0.05, 0.6
	registry := f.on.of(p.GUID)
	p.setInt(prop.DeathLevel, p.props.Int(prop.Level))
	p.setInt(prop.VitaePool, 0)
	p.setVitae(max(registry.Vitae()-perDeath, worst))
	registry.Remove(rules.Purgeable)
	p.event(&msg.Purged{})
	p.capVitals()
}

func (p *player) setVitae(value float32) {
	const category, power = 204, 30
	p.realm.lay(p.object, msg.Enchantment{
		Layer: msg.Layer{Spell: prop.VitaeSpell}, Category: category, Power: power, DurationSeconds: -1, Caster: p.GUID,
		Modifies: prop.ModVitae | prop.ModMultiplies | prop.ModAll | prop.ModSkill | prop.ModVital, Value: value,
	})
}

// earned works off vitae. The experience is the player's all the same.
func (f *enchantments) earned(p *player, experience int64) {
	const whole = 1 - rules.VitaeStep/2
	registry := f.on.of(p.GUID)
	if !slices.ContainsFunc(*registry, func(e msg.Enchantment) bool { return rules.IsVitae(&e) }) {
		return
	}
	vitae := registry.Vitae()
	pool := int64(p.props.Int(prop.VitaePool)) + min(experience, 1<<40)
	for vitae < whole {
		step := rules.VitaePool(vitae, int(p.props.Int(prop.DeathLevel)))
		if pool < step {
			break
		}
		pool -= step
		vitae += rules.VitaeStep
	}
	if vitae >= whole {
		p.setInt(prop.VitaePool, 0)
		p.event(&msg.EnchantmentEnded{Layer: registry.Remove(rules.IsVitae)[0].Layer})
		return
	}
	p.setInt(prop.VitaePool, int32(pool))
	if vitae != registry.Vitae() {
		p.tellMagic("Your experience has lessened your vitae penalty.")
		p.setVitae(vitae)
	}
}

func (p *player) tellMagic(text string) { p.send(&msg.SystemText{Text: text, Type: msg.ChatMagic}) }
