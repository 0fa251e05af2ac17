package sandbox

import (
	"cmp"
	"math"
	"slices"
	"time"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	classSmith      = 712
	classShopkeeper = 718
	// The ticket seller is paid in trade notes.
	classTicketSeller = 52856
	classTicket       = 52796
	classTradeNote    = 20630

	vendorTurnTime = 300 * time.Millisecond
	// maxSoldOn items that players have sold are kept for sale.
	maxSoldOn = 32
	// maxStacksBought is more than any packs hold.
	maxStacksBought = 300

	codeTradeInProgress = 0x506
)

// A vendorClass is a vendor's terms, and the classes that they make to order.
type vendorClass struct {
	name, greeting    string
	buys              uint32
	buyRate, sellRate float32
	sells             []uint32
	currency          uint32 // a class, or 0 for money
}

var vendorClasses = map[uint32]vendorClass{
	classSmith: {
		name: "Sedor Wystan the Blacksmith", greeting: "Steel, leather or a good bow? Take your pick.",
		buys: prop.ItemMeleeWeapon | prop.ItemMissileWeapon | prop.ItemArmor | prop.ItemTradeNote | prop.ItemSalvage, buyRate: 0.95, sellRate: 1.25,
		sells: []uint32{
			classKnife, classBroadSword, 331, 301, 348, classStaff, classLongbow, classArrow, 311, 305,
			classBuckler, classHelmet, classLeatherVest, 40, 101, 82, 57, 107, classUst, classIronSalvage,
		},
	},
	classShopkeeper: {
		name: "Shopkeeper Renald the Elder", greeting: "Food for the road, and all that a mage burns.",
		buys: math.MaxUint32 &^ prop.ItemMoney, buyRate: 0.9, sellRate: 1.35,
		sells: []uint32{
			classWand, 691, 20631, 15268, 15269, 15270, 15271, classHealthDrink, 378, 379, classHealingKit,
			classBread, classApple, classPumpkin, classCarvingKnife, classPack, classBook,
		},
	},
	classTicketSeller: {
		name: "Gauntlet Ticket Vendor", greeting: "Notes only, please.", buyRate: 1, sellRate: 1, sells: []uint32{classTicket}, currency: classTradeNote,
	},
}

var paperClasses = map[uint32]itemClass{
	classTradeNote: {name: "Trade Note (250,000)", itemType: prop.ItemTradeNote, setup: cast.Letter, value: 250_000, burden: 1, maxStack: 250},
	classTicket:    {name: "Gauntlet Ticket", itemType: prop.ItemMisc, setup: cast.Letter, value: 10, burden: 1},
}

type vendor struct {
	vendorClass
	*object
	stock, soldOn []*object
}

// shops buy and sell.
type shops struct {
	noHooks
	vendors kept[vendor]
	visited map[msg.GUID]*vendor // by player
}

func (s *shops) create(r *realm, class uint32, at land.Position) *object {
	if paper, ok := paperClasses[class]; ok {
		o := r.newItemOf(class, paper)
		o.layAt(at)
		return o
	}
	c, ok := vendorClasses[class]
	if !ok {
		return nil
	}
	o := newPerson(r.newGUID(), c.name, at)
	o.setReach(6)
	o.Weenie.Traits |= msg.Vendor
	o.props.Strings[uint32(prop.Profession)] = "Shopkeeper"
	*s.vendors.of(o.GUID) = vendor{vendorClass: c, object: o}
	return o
}

func (s *shops) removed(_ *realm, o *object) {
	delete(s.vendors, o.GUID)
	delete(s.visited, o.GUID)
}

func (s *shops) find(p *player, guid msg.GUID) *object {
	if v := s.visited[p.GUID]; v != nil {
		return v.ware(guid)
	}
	return nil
}

func (v *vendor) ware(guid msg.GUID) *object {
	wares := slices.Concat(v.stock, v.soldOn)
	if i := slices.IndexFunc(wares, func(o *object) bool { return o.GUID == guid }); i >= 0 {
		return wares[i]
	}
	return nil
}

// use ends before the shop opens, as the vendor turns round first.
func (s *shops) use(p *player, o *object) bool {
	v := s.vendors[o.GUID]
	if v == nil {
		return false
	}
	if v.stock == nil {
		for _, class := range v.sells {
			v.stock = append(v.stock, p.realm.newWare(class))
		}
	}
	p.useDone(notice.None)
	p.after(vendorTurnTime, func() {
		if s.visited == nil {
			s.visited = map[msg.GUID]*vendor{}
		}
		s.visited[p.GUID] = v
		p.event(v.listing())
		p.hearFrom(o, v.greeting)
	})
	return true
}

// newWare gives arms and armour a material, so that there is something to salvage and tinker with.
func (r *realm) newWare(class uint32) *object {
	o := r.create(class, land.Position{})
	o.lift()
	switch {
	case o.Weenie.ItemType == prop.ItemSalvage:
		o.fillBag(bagUnits, 5, 1)
	case o.Weenie.ItemType&(prop.ItemMeleeWeapon|prop.ItemArmor) != 0 && class != classLeatherVest && class != classStaff:
		o.setMaterial(materialIron, 3)
	}
	return o
}

func (v *vendor) listing() *msg.Shop {
	m := &msg.Shop{GUID: v.GUID, ItemTypes: v.buys, MaxValue: 1_000_000, BuysMagical: true, BuyRate: v.buyRate, SellRate: v.sellRate}
	if v.currency != 0 {
		m.Currency = v.currency
		m.CurrencyName = paperClasses[v.currency].name
	}
	for _, o := range v.stock {
		m.Items = append(m.Items, msg.Stock{Amount: msg.Unlimited, GUID: o.GUID, Weenie: &o.Weenie})
	}
	for _, o := range v.soldOn {
		m.Items = append(m.Items, msg.Stock{Amount: 1, GUID: o.GUID, Weenie: &o.Weenie})
	}
	return m
}

func (s *shops) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.Buy:
		if v := s.vendorInReach(p, m.Vendor); v != nil {
			p.endDeal(v.sell(p, m.Items), notice.None)
		}
	case *msg.Sell:
		if v := s.vendorInReach(p, m.Vendor); v != nil {
			p.endDeal(v.buy(p, m.Items), notice.None)
		}
	default:
		return false
	}
	return true
}

// vendorInReach returns a vendor that the player can deal with now, or refuses the deal and returns nil.
func (s *shops) vendorInReach(p *player, guid msg.GUID) *vendor {
	switch v := s.vendors[guid]; {
	case p.busy:
		p.endDeal(false, notice.Busy)
	case the[*secureTrades](p.realm).sides[p.GUID] != nil:
		p.endDeal(false, codeTradeInProgress)
	case v == nil || !p.knows(v.object):
		p.endDeal(false, notice.NoObject)
	default:
		return v
	}
	return nil
}

func (p *player) endDeal(done bool, code uint32) {
	if !done {
		p.refuseMove(p.GUID, notice.None, "")
	}
	p.useDone(code)
}

// sell fills a player's order, or none of it. A lack of money gets no words.
func (v *vendor) sell(p *player, order []msg.Lot) bool {
	var goods []*object
	for _, lot := range order {
		switch o := v.ware(lot.GUID); {
		case o == nil || lot.Amount < 1 || slices.Contains(goods, o):
			return false
		case slices.Contains(v.soldOn, o):
			goods = append(goods, o)
		default:
			for left := int(lot.Amount); left > 0 && len(goods) < maxStacksBought; {
				stack := p.realm.newWare(o.Weenie.Class)
				stack.setCount(left)
				left -= stack.count()
				goods = append(goods, stack)
			}
		}
	}
	if !p.canReceiveAll(goods) {
		p.event(&msg.Notice{Text: "You could not carry all that."})
		return false
	}
	cost := 0
	for _, o := range goods {
		cost += max(1, int(math.Ceil(float64(float32(v.sellRate*float32(o.Weenie.Value)))-0.1)))
	}
	if !p.spend(cmp.Or(v.currency, classPyreal), cost) {
		return false
	}
	v.soldOn = slices.DeleteFunc(v.soldOn, func(o *object) bool { return slices.Contains(goods, o) })
	for _, o := range goods {
		p.receive(o)
	}
	p.event(v.listing())
	return true
}

// canReceiveAll reports whether the player has room and strength for all of some items.
func (p *player) canReceiveAll(items []*object) bool {
	burden := 0
	packSlots := int(p.Weenie.PackCapacity) - len(p.contents.packs)
	itemSlots := int(p.Weenie.ItemCapacity) - len(p.contents.items)
	for _, pack := range p.contents.packs {
		if pack.contents != nil {
			itemSlots += int(pack.Weenie.ItemCapacity) - len(pack.contents.items)
		}
	}
	for _, o := range items {
		burden += o.burden()
		if o.kind() == prop.KindItem {
			itemSlots--
		} else {
			packSlots--
		}
	}
	return itemSlots >= 0 && packSlots >= 0 && p.canLift(burden)
}

// pays gives a trade note its face value.
func (v *vendor) pays(o *object) int {
	if o.Weenie.ItemType == prop.ItemTradeNote {
		return int(o.Weenie.Value)
	}
	return max(1, int(math.Floor(float64(float32(v.buyRate*float32(o.Weenie.Value)))+0.1)))
}

// buy takes each stack whole, whatever the amount, and passes over what it does not want.
func (v *vendor) buy(p *player, offer []msg.Lot) bool {
	var goods, coins []*object
	pay := 0
	for _, lot := range offer {
		switch o := p.own(lot.GUID); {
		case o == nil || lot.Amount < 1 || int(lot.Amount) > o.count() || slices.Contains(goods, o):
		case o.Weenie.ItemType&v.buys == 0, o.Weenie.Traits&msg.Retained != 0, o.Weenie.Value == 0, len(o.contents.all()) > 0:
			p.event(&msg.Notice{Text: o.Weenie.Name + " cannot be sold here."})
		default:
			goods = append(goods, o)
			pay += v.pays(o)
		}
	}
	for pay > 0 {
		coins = append(coins, p.realm.newItem(classPyreal, pay))
		pay -= coins[len(coins)-1].count()
	}
	if len(goods) == 0 {
		return false
	}
	if !p.canReceiveAll(coins) {
		p.event(&msg.Notice{Text: "You have no room for the money."})
		return false
	}
	for _, o := range goods {
		p.release(o)
		p.event(o.contained(v.GUID, 0))
		if o.class.maxStack == 0 && o.Weenie.MaxUses == 0 && o.props.Int(prop.Attuned) == 0 {
			v.soldOn = append(v.soldOn[max(len(v.soldOn)+1-maxSoldOn, 0):], o)
		}
	}
	p.event(v.listing())
	for _, o := range coins {
		p.receive(o)
	}
	return true
}
