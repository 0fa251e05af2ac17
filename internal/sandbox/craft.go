package sandbox

import (
	"fmt"
	"time"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	classUst          = 20646
	classIronSalvage  = 20986
	classCarvingKnife = 4757
	classPumpkin      = 8232
	classLantern      = 8253

	craftTime  = time.Second
	maxTinkers = 10
	chatCraft  = 24

	codeCraftRequirements = 0x437
	codeCraftNeedsPeace   = 0x43A
	codeCraftDeclined     = 0x526

	usedOnCarried = prop.UseCarried | prop.UseCarried<<prop.UseTargetShift
)

var craftClasses = map[uint32]itemClass{
	classUst: {name: "Ust", itemType: prop.ItemSalvagingTool, setup: cast.SalvageTool, value: 10, burden: 10, usability: prop.UseCarried},
	classIronSalvage: {
		name: "Salvaged Iron", itemType: prop.ItemSalvage, setup: cast.Salvage, value: 100, burden: 100, uses: bagUnits,
		usability: usedOnCarried, targetType: prop.ItemMeleeWeapon | prop.ItemMissileWeapon,
	},
	classCarvingKnife: {
		name: "Carving Knife", itemType: prop.ItemMisc, setup: cast.Dagger, value: 10, burden: 50,
		usability: usedOnCarried, targetType: prop.ItemFood,
	},
	classPumpkin: {name: "Pumpkin", itemType: prop.ItemFood, setup: cast.Apple, value: 10, burden: 140, maxStack: 100},
	classLantern: {name: "Jack o' Lantern", itemType: prop.ItemMisc, setup: cast.Trinket, value: 10, burden: 100},
}

// crafts has one recipe, one kind of tinkering, and salvage.
type crafts struct{ noHooks }

func (*crafts) create(r *realm, class uint32, at land.Position) *object {
	c, ok := craftClasses[class]
	if !ok {
		return nil
	}
	o := r.newItemOf(class, c)
	o.layAt(at)
	return o
}

func (*crafts) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.Salvage:
		p.salvage(m)
	case *msg.UseOn:
		tool := p.own(m.Source)
		if tool == nil || tool.Weenie.Class != classCarvingKnife && tool.Weenie.Class != classIronSalvage {
			return false
		}
		p.craft(tool, p.own(m.Target))
	default:
		return false
	}
	return true
}

func (p *player) craft(tool, target *object) {
	switch {
	case p.busy:
		p.useDone(notice.Busy)
	case p.mode() != prop.ModePeace:
		p.useDone(codeCraftNeedsPeace)
	case target == nil:
		p.useDone(notice.None)
	case tool.Weenie.Class == classIronSalvage:
		p.tinker(tool, target)
	case target.Weenie.Class == classPumpkin:
		p.work(tool, target, func() {
			p.consume(target, 1)
			p.receive(p.realm.newItemOf(classLantern, craftClasses[classLantern]))
			p.tellCraft("The pumpkin is now a Jack o' Lantern.")
		})
	default:
		p.tellCraft("Nothing can be made of those two.")
		p.useDone(notice.None)
	}
}

func (p *player) tellCraft(text string) { p.send(&msg.SystemText{Text: text, Type: chatCraft}) }

// work claps, and then ends the use with its effect if the player still has both things.
func (p *player) work(tool, target *object, effect func()) {
	p.busy = true
	p.gesture(cast.ClapHands)
	p.after(craftTime, func() {
		p.busy = p.leaving
		if p.has(tool) && p.has(target) {
			effect()
		}
		p.useDone(notice.None)
	})
}

// tinker adds a point of damage. With the option on, the use ends at the question, before anything is done.
func (p *player) tinker(bag, weapon *object) {
	times := weapon.props.Int(prop.TimesTinkered)
	if bag.Weenie.UsesLeft < bagUnits || weapon.Weenie.Material == 0 || weapon.props.Int(prop.Damage) == 0 || times >= maxTinkers {
		p.useDone(codeCraftRequirements)
		return
	}
	if p.sheet.Skills[uint32(prop.SkillWeaponTinkering)].State < prop.Trained {
		p.inform("You are not trained in Weapon Tinkering.")
		p.useDone(notice.None)
		return
	}
	percent := 100 - 10*times
	attempt := func() {
		p.consume(bag, 1)
		if p.realm.random.Int32N(100) >= percent {
			p.consume(weapon, 1)
			p.tellCraft("The iron does not take, and " + weapon.Weenie.Name + " is ruined.")
			return
		}
		weapon.props.Ints[uint32(prop.Damage)]++
		weapon.props.Ints[uint32(prop.TimesTinkered)]++
		weapon.props.Strings[uint32(prop.Tinkerer)] = p.Weenie.Name
		p.tellCraft("The iron takes, and " + weapon.Weenie.Name + " is the better for it.")
		p.send(&msg.UpdateObject{CreateObject: weapon.CreateObject})
		if !weapon.isWorn() {
			weapon.in.put(weapon, 0) // as the game's client does, unasked
		}
	}
	p.work(bag, weapon, func() {
		if !p.sheet.Options.On(prop.OptionCraftChance) {
			attempt()
			return
		}
		p.ask(msg.ConfirmCraft, fmt.Sprintf("You have a %d percent chance to succeed.", percent), func(yes bool) {
			if !yes {
				p.fail(codeCraftDeclined)
			} else if p.has(bag) && p.has(weapon) {
				attempt()
			}
		})
	})
}
