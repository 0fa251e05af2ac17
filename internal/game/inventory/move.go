package inventory

import (
	"fmt"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	notOwned play.Refusal = "You do not have that."
	noRoom   play.Refusal = "Your packs are full."
)

// A source is an item that can be moved, and whether the player has it.
type source struct {
	play.Item
	own bool
}

// find returns an item that is carried, in the open chest or on the ground.
func (inv *Inventory) find(guid msg.GUID) (source, error) {
	v := inv.current()
	if it := v.Find(guid); it != nil {
		return source{*it, v.Own(guid) != nil}, nil
	}
	o := inv.objects.Standing(guid)
	switch {
	case o == nil || !o.Selectable():
		return source{}, feature.NoSuchObject
	case o.Kind() != play.KindItem:
		return source{}, play.Refusal(o.Name + " cannot be picked up.")
	}
	return source{Item: object.ItemOf(guid, &o.Desc)}, nil
}

// count returns how many of a stack an Amount means.
func count(it *play.Item, amount int) (int, error) {
	switch {
	case amount == 0:
		return it.Stack, nil
	case amount < 0 || amount > it.Stack:
		return 0, play.Refusal(fmt.Sprintf("The amount must be from 1 to %d, the size of that stack of %s.", it.Stack, it.Name))
	}
	return amount, nil
}

// destination checks that a container can take one more such item. ACE must not
// be asked otherwise: it refuses, but moves the item somewhere else without a word.
func (inv *Inventory) destination(it *play.Item, container msg.GUID) (*play.Pack, error) {
	v := inv.current()
	if container == 0 {
		return packWithRoom(v, it)
	}
	pack := v.Pack(container)
	switch {
	case pack == nil:
		return nil, play.Refusal("That is not one of your packs, or an open chest.")
	case inv.isCorpse(container):
		return nil, play.Refusal("Nothing can be put in a corpse.")
	case it.TakesPackSlot && pack.PackCapacity == 0 || !it.TakesPackSlot && pack.ItemCapacity == 0:
		return nil, play.Refusal(it.Name + " cannot go in " + pack.Name + ".")
	case !fits(v, pack, it):
		return nil, play.Refusal(pack.Name + " is full.")
	}
	return pack, nil
}

func packWithRoom(v *play.Inventory, it *play.Item) (*play.Pack, error) {
	for i := range v.Packs {
		if fits(v, &v.Packs[i], it) {
			return &v.Packs[i], nil
		}
	}
	if it.TakesPackSlot {
		return nil, play.Refusal("You have no room for another pack.")
	}
	return nil, noRoom
}

func fits(v *play.Inventory, pack *play.Pack, it *play.Item) bool {
	if it.TakesPackSlot {
		return rowLength(v, pack, it) < pack.PackCapacity
	}
	return rowLength(v, pack, it) < pack.ItemCapacity
}

// rowLength counts the other things in the row that an item would join.
func rowLength(v *play.Inventory, pack *play.Pack, it *play.Item) int {
	n := len(pack.Items)
	if it.TakesPackSlot {
		n = 0
		for _, packs := range [...][]play.Pack{v.Packs, v.Chest} {
			if len(packs) > 0 && packs[0].GUID == pack.GUID {
				n = len(packs) - 1
			}
		}
	}
	if it.Container == pack.GUID {
		n--
	}
	return n
}

// slotIn keeps a slot within its row. ACE would keep the gap, and order later arrivals by it.
func slotIn(v *play.Inventory, pack *play.Pack, it *play.Item, slot int) int {
	return max(0, min(slot, rowLength(v, pack, it)))
}

func (inv *Inventory) isCorpse(guid msg.GUID) bool {
	o := inv.objects.Get(guid)
	return o != nil && o.Has(msg.Corpse)
}

func (inv *Inventory) owns(guid msg.GUID) bool {
	return guid == inv.self || inv.current().Own(guid) != nil
}

func (inv *Inventory) planPickUp(guid msg.GUID) (*step, error) {
	it, err := inv.find(guid)
	switch {
	case err != nil:
		return nil, err
	case it.own:
		return nil, play.Refusal("You have " + it.Name + " already.")
	}
	for stack := range inv.current().Carried() {
		if stack.Class == it.Class && stack.Stack+it.Stack <= stack.MaxStack {
			return inv.planMerge(play.Merge{GUID: guid, Onto: stack.GUID})
		}
	}
	return inv.planMove(play.MoveItem{GUID: guid})
}

func (inv *Inventory) planMove(c play.MoveItem) (*step, error) {
	it, err := inv.find(c.GUID)
	if err != nil {
		return nil, err
	}
	pack, err := inv.destination(&it.Item, c.Container)
	if err != nil {
		return nil, err
	}
	slot := slotIn(inv.current(), pack, &it.Item, c.Slot)
	if it.Container == pack.GUID && slot == inv.places.slot(it.GUID) {
		return nil, nil
	}
	to := pack.GUID
	return &step{
		action: &msg.PutInContainer{GUID: it.GUID, Container: to, Slot: uint32(slot)},
		about:  [2]msg.GUID{it.GUID},
		walks:  it.own != inv.owns(to),
		answers: func(m msg.Message) bool {
			put, ok := m.(*msg.Contained)
			return ok && put.GUID == it.GUID && put.Container == to
		},
	}, nil
}

func (inv *Inventory) planSplit(c play.Split) (*step, error) {
	it, err := inv.find(c.GUID)
	switch {
	case err != nil:
		return nil, err
	case it.Stack == 1:
		return nil, play.Refusal(it.Name + " cannot be split.")
	case c.Amount < 1 || c.Amount >= it.Stack:
		return nil, play.Refusal(fmt.Sprintf("From 1 to %d can be split off that stack of %s.", it.Stack-1, it.Name))
	}
	part := play.Item{Name: it.Name}
	pack, err := inv.destination(&part, c.Container)
	if err != nil {
		return nil, err
	}
	slot := slotIn(inv.current(), pack, &part, c.Slot)
	s := inv.splitStep(it.GUID, &msg.SplitToContainer{GUID: it.GUID, Container: pack.GUID, Slot: int32(slot), Amount: int32(c.Amount)})
	s.walks = it.own != inv.owns(pack.GUID)
	return s, nil
}

// splitStep is over when the old stack is smaller, and the new one has been placed and described.
func (inv *Inventory) splitStep(stack msg.GUID, action msg.Message) *step {
	var made msg.GUID
	var smaller bool
	return &step{
		action: action,
		about:  [2]msg.GUID{stack},
		answers: func(m msg.Message) bool {
			switch m := m.(type) {
			case *msg.Contained:
				made = m.GUID
			case *msg.Wielded:
				made = m.GUID
			}
			smaller = smaller || resizes(m, stack)
			return smaller && made != 0
		},
		settled: func() bool { return inv.objects.Get(made) != nil },
	}
}

func resizes(m msg.Message, stack msg.GUID) bool {
	size, ok := m.(*msg.SetStackSize)
	return ok && size.GUID == stack
}

func (inv *Inventory) planMerge(c play.Merge) (*step, error) {
	it, err := inv.find(c.GUID)
	if err != nil {
		return nil, err
	}
	onto, err := inv.find(c.Onto)
	if err != nil {
		return nil, err
	}
	amount, err := count(&it.Item, c.Amount)
	switch {
	case err != nil:
		return nil, err
	case it.GUID == onto.GUID || it.Class != onto.Class || onto.MaxStack == 1:
		return nil, play.Refusal(it.Name + " does not stack with " + onto.Name + ".")
	case onto.Stack >= onto.MaxStack:
		return nil, play.Refusal("That stack of " + onto.Name + " is full.")
	case inv.isCorpse(onto.Container):
		return nil, play.Refusal("Nothing can be put in a corpse.")
	}
	amount = min(amount, onto.MaxStack-onto.Stack)
	return &step{
		action: &msg.Merge{From: it.GUID, To: onto.GUID, Amount: int32(amount)},
		about:  [2]msg.GUID{it.GUID, onto.GUID},
		walks:  it.own != onto.own,
		answers: func(m msg.Message) bool {
			if gone, ok := m.(*msg.ItemRemoved); ok && gone.GUID == it.GUID {
				inv.merged = it.GUID
			}
			return resizes(m, onto.GUID)
		},
	}, nil
}

// part returns an item of the player's, and how many of it an Amount means.
func (inv *Inventory) part(guid msg.GUID, amount int) (*play.Item, int, error) {
	it := inv.current().Own(guid)
	if it == nil {
		return nil, 0, notOwned
	}
	amount, err := count(it, amount)
	return it, amount, err
}

func (inv *Inventory) planDrop(c play.Drop) (*step, error) {
	it, amount, err := inv.part(c.GUID, c.Amount)
	if err != nil {
		return nil, err
	}
	s := &step{about: [2]msg.GUID{c.GUID}}
	if amount < it.Stack {
		s.action = &msg.SplitToGround{GUID: c.GUID, Amount: int32(amount)}
		s.answers = func(m msg.Message) bool { return resizes(m, c.GUID) }
		return s, nil
	}
	s.action = &msg.Drop{GUID: c.GUID}
	s.answers = func(msg.Message) bool { return !inv.places.has(c.GUID) }
	s.settled = func() bool {
		o := inv.objects.Get(c.GUID)
		return o == nil || o.Where == object.Standing
	}
	return s, nil
}

func (inv *Inventory) planGive(c play.Give) (*step, error) {
	_, amount, err := inv.part(c.GUID, c.Amount)
	if err != nil {
		return nil, err
	}
	if err := inv.checkReceiver(c.To); err != nil {
		return nil, err
	}
	return &step{
		action:  &msg.Give{Target: c.To, GUID: c.GUID, Amount: int32(amount)},
		about:   [2]msg.GUID{c.GUID},
		walks:   true,
		answers: func(m msg.Message) bool { return resizes(m, c.GUID) || !inv.places.has(c.GUID) },
	}, nil
}

func (inv *Inventory) checkReceiver(guid msg.GUID) error {
	if o := inv.objects.Standing(guid); o == nil || !o.IsCreature() || guid == inv.self {
		return play.Refusal("Choose somebody to give it to.")
	}
	return nil
}
