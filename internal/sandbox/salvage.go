package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	// Iron is the sandbox's only material.
	materialIron = 61
	bagUnits     = 100

	codeNoSalvagingTool = 0x52A
	codeSalvageInTrade  = 0x4C3
)

func (o *object) setMaterial(material uint32, workmanship int32) {
	o.Weenie.Material = material
	o.Weenie.Workmanship = float32(workmanship)
	o.flag(msg.HasMaterial|msg.HasWorkmanship, true)
	o.props.Ints[uint32(prop.Material)] = int32(material)
	o.props.Ints[uint32(prop.Workmanship)] = workmanship
}

// newLoot returns an item of the catalogue's as treasure has it, or nil.
func (r *realm) newLoot(class uint32) *object {
	o := r.newItem(class, 1)
	if o != nil {
		o.setMaterial(materialIron, 3+r.random.Int32N(5))
	}
	return o
}

// fillBag sets what a bag of salvage holds: its units, and the summed workmanship of so many items.
func (o *object) fillBag(units int, workmanship, items int32) {
	o.setMaterial(materialIron, workmanship)
	o.Weenie.Workmanship /= float32(items)
	o.Weenie.UsesLeft = uint16(units)
	o.Weenie.Name = fmt.Sprintf("Salvage (%d)", units)
	o.props.Ints[uint32(prop.ItemsSalvaged)] = items
}

// salvage passes over what it cannot take, in silence.
func (p *player) salvage(m *msg.Salvage) {
	if tool := p.own(m.Tool); tool == nil || tool.Weenie.Class != classUst {
		p.fail(codeNoSalvagingTool)
		return
	}
	var units int
	var workmanship, items int32
	for _, guid := range m.Items {
		switch o := p.own(guid); {
		case o == nil || o.isWorn() || o.Weenie.Material == 0 || o.Weenie.Traits&msg.Retained != 0:
		case the[*secureTrades](p.realm).sides[p.GUID].offered(guid) != nil:
			p.fail(codeSalvageInTrade)
		default:
			units += max(int(o.Weenie.UsesLeft), int(o.Weenie.Workmanship))
			workmanship += o.props.Int(prop.Workmanship)
			items += max(o.props.Int(prop.ItemsSalvaged), 1)
			p.consume(o, o.count())
		}
	}
	if items == 0 {
		return
	}
	for left := units; left > 0; left -= bagUnits {
		bag := p.realm.newItemOf(classIronSalvage, craftClasses[classIronSalvage])
		bag.fillBag(min(left, bagUnits), workmanship, items)
		p.receive(bag)
	}
	p.event(&msg.SalvageResult{Skill: prop.SkillSalvaging, Results: []msg.Salvaged{
		{Material: materialIron, Workmanship: float64(workmanship) / float64(items), Units: uint32(units)},
	}})
}

func (*crafts) commands() []command {
	return []command{
		{"lootgen", "CLASS TIER", "makes an item with a material and workmanship", createLoot},
		{"cisalvage", "iron", "makes a full bag of salvage", createSalvage},
	}
}

func createLoot(p *player, arguments string) {
	class, _, _ := strings.Cut(arguments, " ")
	number, _ := strconv.ParseUint(class, 10, 32) // no class is zero
	if o := p.realm.newLoot(uint32(number)); o == nil || !p.receive(o) {
		p.inform(class + " is not a class of item that you can be given.")
	}
}

func createSalvage(p *player, material string) {
	bag := p.realm.newItemOf(classIronSalvage, craftClasses[classIronSalvage])
	bag.fillBag(bagUnits, 10, 1)
	if !strings.EqualFold(material, "iron") || !p.receive(bag) {
		p.inform("The sandbox has only iron, and you must have room for it.")
	}
}
