package sandbox

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	mainPackItems = 102
	sidePacks     = 7
	mealTime      = time.Second

	codeUntrainedHealer = 0x4FC
	codeAtFullHealth    = 0x4FF
)

// inventory keeps what characters carry and wear.
type inventory struct {
	noHooks
	belongings kept[contents]
	bodies     kept[msg.ObjDesc] // with nothing on
}

func (*inventory) create(r *realm, class uint32, at land.Position) *object {
	o := r.newItem(class, 1)
	if o != nil {
		o.layAt(at)
	}
	return o
}

func (inv *inventory) describe(p *player, d *msg.PlayerDescription) {
	p.makeContainer(mainPackItems, sidePacks)
	p.contents = inv.belongings.of(p.GUID)
	isNew := p.contents.owner == nil
	p.contents.owner = p.object
	*inv.bodies.of(p.GUID) = p.ObjDesc
	if isNew {
		p.giveStarterGear()
	}
	p.describeEquipment()

	d.Ints[uint32(prop.Burden)] = int32(p.burden())
	d.Ints[uint32(prop.Coins)] = int32(p.coins())
	d.Inventory = p.contents.listing().Items
	d.Equipped = nil
	for _, o := range p.contents.worn {
		d.Equipped = append(d.Equipped, msg.Worn{Equipment: msg.Equipment{GUID: o.GUID, Slot: o.Weenie.Slot}, Coverage: o.Weenie.Coverage})
	}
}

// giveStarterGear puts on the clothes that were chosen. A character that nobody
// designed gets stock clothes, if they can be drawn, and something to hold.
func (p *player) giveStarterGear() {
	r := p.realm
	clothes := p.character.design.Clothes
	for _, class := range slices.Sorted(maps.Keys(clothes)) {
		if o := r.newItem(class, 1); o != nil {
			o.garment = clothes[class]
			p.contents.wear(o, o.Weenie.ValidSlots)
		}
	}
	if len(clothes) == 0 {
		stock := r.armsFor(p.GUID)
		if r.scene.Clothing != nil {
			stock = append(stock, r.newItem(classCloakedShirt, 1), r.newItem(classPants, 1), r.newItem(classBoots, 1))
		}
		for _, o := range stock {
			p.contents.wear(o, o.Weenie.ValidSlots)
		}
	}
	p.contents.add(r.newItem(classPyreal, 500), r.newItem(classBread, 3), r.newItem(classKnife, 1), r.newItem(classPack, 1))
	p.giveStarterMagic()
}

func (*inventory) enter(p *player) {
	for _, pack := range p.contents.packs {
		if pack.contents != nil {
			p.event(pack.contents.listing())
		}
	}
	for _, o := range p.contents.all() {
		if !slices.Contains(p.held, &o.CreateObject) { // those came with the player
			p.send(&o.CreateObject)
		}
	}
}

func (*inventory) find(p *player, guid msg.GUID) *object { return p.own(guid) }

func (*inventory) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.PutInContainer:
		p.putInContainer(m)
	case *msg.SplitToContainer:
		p.splitToContainer(m)
	case *msg.Merge:
		p.merge(m)
	case *msg.Drop:
		p.drop(m.GUID)
	case *msg.SplitToGround:
		p.splitToGround(m)
	case *msg.Give:
		p.give(m)
	case *msg.Wield:
		p.wield(m)
	case *msg.SplitToWield:
		p.splitToWield(m)
	case *msg.UseOn:
		kit := p.own(m.Source)
		if kit == nil || kit.Weenie.Traits&msg.HealingKit == 0 {
			return false
		}
		p.healWithKit(kit, m.Target)
	default:
		return false
	}
	return true
}

// use eats and drinks.
func (*inventory) use(p *player, o *object) bool {
	if o.Weenie.Traits&msg.Food == 0 || p.own(o.GUID) == nil {
		return false
	}
	p.busyWith(o, cast.Eat, func() {
		vital := prop.Vital(o.props.Int(prop.VitalRestored))
		p.setVital(vital, p.vital(vital)+uint32(o.props.Int(prop.AmountRestored)))
		p.consume(o, 1)
	})
	return true
}

// healWithKit heals a player with a kit. It never fails here.
func (p *player) healWithKit(kit *object, patient msg.GUID) {
	const healed = 15
	other := p.realm.playerOf(p.find(patient))
	switch {
	case p.sheet.Skills[uint32(prop.SkillHealing)].State < prop.Trained:
		p.useDone(codeUntrainedHealer)
	case other == nil:
		p.useDone(notice.None)
	case other.vital(prop.Health) == other.maxVital(prop.Health):
		p.event(&msg.FailureText{Code: codeAtFullHealth, Text: other.Weenie.Name})
		p.useDone(notice.None)
	default:
		p.busyWith(kit, cast.HealSelf, func() {
			other.setVital(prop.Health, other.vital(prop.Health)+healed)
			kit.Weenie.UsesLeft--
			p.send(kit.updateInt(prop.UsesLeft, int32(kit.Weenie.UsesLeft)))
			if kit.Weenie.UsesLeft == 0 {
				p.consume(kit, 1)
			}
		})
	}
}

// busyWith plays a motion, and then ends a use with its effect, if the player still has the item.
func (p *player) busyWith(o *object, motion anim.Command, effect func()) {
	if p.busy {
		p.useDone(notice.Busy)
		return
	}
	p.busy = true
	p.move(p.doing(motion), false)
	p.after(mealTime, func() {
		p.busy = p.leaving
		p.move(p.doing(anim.Ready), false)
		if p.own(o.GUID) != nil {
			effect()
		}
		p.useDone(notice.None)
	})
}

func (*inventory) commands() []command {
	return []command{{"ci", "CLASS [AMOUNT]", "makes an item in your pack", createInPack}}
}

func createInPack(p *player, arguments string) {
	class, amount, _ := strings.Cut(arguments, " ")
	number, _ := strconv.ParseUint(class, 10, 32) // no class is zero
	count, err := strconv.Atoi(cmp.Or(strings.TrimSpace(amount), "1"))
	if err != nil || count < 1 {
		p.inform(amount + " is not an amount.")
		return
	}
	o := p.realm.create(uint32(number), p.position())
	if o == nil || o.class == nil {
		p.inform(class + " is not a class of item that the sandbox has.")
		return
	}
	o.setCount(count)
	if !p.receive(o) {
		p.inform("You cannot carry that.")
	}
}
