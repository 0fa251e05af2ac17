package inventory

import (
	"image"

	"acdream/internal/protocol/prop"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/item"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	dollRows = 6
	dollPt   = dollRows * widget.SlotPt
	// turnPerPt is how many degrees a drag turns the figure.
	turnPerPt = 1.5
)

// A bodySlot shows the item that takes any of some equipment slots.
type bodySlot struct {
	label, name string
	slots       uint32
	unless      uint32 // an item that also takes one of these shows elsewhere
}

// The slots on each side of the figure, in rows of two.
var (
	leftSlots = [2 * dollRows]bodySlot{
		{"Head", "Head", prop.SlotHead, 0}, {"Cloak", "Cloak", prop.SlotCloak, 0},
		{"Chest", "Chest armour", prop.SlotChestArmor, 0}, {"Arms", "Upper arm armour", prop.SlotUpperArmArmor, 0},
		{"Girth", "Abdomen armour", prop.SlotAbdomenArmor, 0}, {"Fore", "Lower arm armour", prop.SlotLowerArmArmor, 0},
		{"Thigh", "Upper leg armour", prop.SlotUpperLegArmor, 0}, {"Hand", "Hands", prop.SlotHands, 0},
		{"Shin", "Lower leg armour", prop.SlotLowerLegArmor, 0}, {"Shirt", "Shirt", prop.SlotChest | prop.SlotUpperArms | prop.SlotLowerArms, 0},
		{"Feet", "Feet", prop.SlotFeet, 0}, {"Pants", "Pants", prop.SlotAbdomen | prop.SlotUpperLegs | prop.SlotLowerLegs, prop.SlotChest | prop.SlotFeet},
	}
	rightSlots = [2 * dollRows]bodySlot{
		{"Neck", "Necklace", prop.SlotNeck, 0}, {"Trink", "Trinket", prop.SlotTrinket, 0},
		{"Wrist", "Right wrist", prop.SlotRightWrist, 0}, {"Wrist", "Left wrist", prop.SlotLeftWrist, 0},
		{"Ring", "Right finger", prop.SlotRightFinger, 0}, {"Ring", "Left finger", prop.SlotLeftFinger, 0},
		{"Main", "Weapon or caster", prop.SlotsMainHand, 0}, {"Off", "Shield or second weapon", prop.SlotShield, 0},
		{"Quiv", "Ammunition", prop.SlotAmmunition, 0}, {"Blue", "Blue aetheria", prop.SlotBlueAetheria, 0},
		{"Gold", "Yellow aetheria", prop.SlotYellowAetheria, 0}, {"Red", "Red aetheria", prop.SlotRedAetheria, 0},
	}
)

// doll is the player's figure, between the slots of what they wear.
type doll struct {
	cells   item.Cells
	degrees float32
	heldAtX int
}

func (d *doll) layout(f *window.Frame, a widget.Area) {
	d.layoutSide(f, a.Left(2*widget.SlotPt), &leftSlots)
	d.layoutSide(f, a.Right(2*widget.SlotPt), &rightSlots)

	s := f.Drag(a, "figure")
	x := f.Pointer().X
	if aiming := f.Views.Inventory.Aiming; s.Presses > 0 && aiming != 0 {
		f.Do(play.UseOn{GUID: aiming, Target: f.Views.Objects.Player.GUID})
	} else if s.Presses == 0 && s.Held {
		d.degrees += turnPerPt * float32(f.Canvas.Pt(x-d.heldAtX))
	}
	d.heldAtX = x
	f.Well(a)
	f.Canvas.Portrait(a.Pad(2).Rectangle, d.degrees)
	if it := droppedItem(f, a); it != nil {
		wield(f, it, 0)
	}
}

func (d *doll) layoutSide(f *window.Frame, a widget.Area, slots *[2 * dollRows]bodySlot) {
	size := image.Pt(a.Dx()/2, a.Dy()/dollRows)
	for i := range slots {
		corner := a.Min.Add(image.Pt(i%2*size.X, i/2*size.Y))
		d.layoutSlot(f, f.Area(image.Rectangle{Min: corner, Max: corner.Add(size)}), &slots[i])
	}
}

func (d *doll) layoutSlot(f *window.Frame, a widget.Area, slot *bodySlot) {
	v := f.Views.Inventory
	if it := slot.worn(v); it != nil {
		layoutItem(f, &d.cells, a, it)
	} else if slot.slots&prop.SlotsAetheria&^v.AetheriaSlots != 0 {
		return // as in the game, it shows once it is unlocked
	} else {
		f.Slot(a, widget.Slot{})
		f.Centered(a, canvas.Style{Font: canvas.Small, Color: canvas.Faded(canvas.DimInk, 0.6)}, slot.label)
		f.Tooltip(a, slot.name)
	}
	if it := droppedItem(f, a); it != nil {
		wield(f, it, slot.slots)
	}
}

func (s *bodySlot) worn(v *play.Inventory) *play.Item {
	for i := range v.Equipped {
		if it := &v.Equipped[i]; it.WornOn&s.slots != 0 && it.WornOn&s.unless == 0 {
			return it
		}
	}
	return nil
}

func wield(f *window.Frame, it *play.Item, slots uint32) {
	item.Dropped(f, it, func(amount int) { f.Do(play.Wield{GUID: it.GUID, Slot: slots, Amount: amount}) })
}
