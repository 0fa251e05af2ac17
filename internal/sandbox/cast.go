package sandbox

import (
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// walking is the state of a player or creature in plain sight.
const walking = msg.ReportsCollisions | msg.Gravity | msg.EdgeSlide

func (r *realm) newGUID() msg.GUID {
	r.nextGUID++
	return r.nextGUID - 1
}

func newObject(guid msg.GUID, name string, setup uint32, at land.Position) *object {
	return &object{CreateObject: msg.CreateObject{
		GUID:    guid,
		Physics: msg.PhysicsDesc{Flags: msg.HasSetup | msg.HasPosition, Setup: setup, Position: at},
		Weenie:  msg.WeenieDesc{Name: name, Class: 1, Traits: msg.Stuck},
	}}
}

func (o *object) animate(motions uint32, first anim.Command) {
	movement := doing(first)
	o.Physics.Flags |= msg.HasMotionTable | msg.HasMovement
	o.Physics.MotionTable, o.Physics.Movement = motions, &movement
}

func (r *realm) newPortal(portal Portal) *object {
	o := newObject(r.newGUID(), portal.Name, cast.Portal, portal.At)
	o.Physics.State = msg.Ethereal | msg.ReportsCollisions | msg.Lit
	o.Weenie.Traits |= msg.Portal
	o.leadsTo = &portal.To
	return o
}

func (r *realm) newLifestone(at land.Position) *object {
	o := newObject(r.newGUID(), "Life Stone", cast.Lifestone, at)
	o.Weenie.Traits |= msg.Lifestone
	return o
}

func (r *realm) newDoor(door Door) *object {
	o := newObject(r.newGUID(), "Door", door.Setup, door.At)
	o.animate(door.Motions, anim.Off)
	o.Weenie.Traits |= msg.Door
	return o
}

func newBeing(guid msg.GUID, name string, setup, motions uint32, at land.Position) *object {
	o := newObject(guid, name, setup, at)
	o.animate(motions, anim.Ready)
	o.Physics.State = walking
	o.Weenie.ItemType = msg.ItemCreature
	return o
}

func (r *realm) newCreature(herd Herd) *object {
	w := &wander{centre: herd.Centre, radiusM: herd.RadiusM, speed: herd.Creature.WalkSpeed, maxRestBeats: 8}
	o := newBeing(r.newGUID(), herd.Creature.Name, herd.Creature.Setup, herd.Creature.Motions, r.somewhere(w))
	o.Weenie.Traits |= msg.Attackable
	o.Physics.State |= msg.Lit // of use only to a Setup that has a light
	o.wander = w
	return o
}

// newPerson returns a person whose looks follow from the guid, and differ from
// those of every other guid within many millions.
func newPerson(guid msg.GUID, name string, at land.Position) *object {
	o := newBeing(guid, name, cast.PersonSetup, cast.PersonMotions, at)
	const shuffle = 0x9E3779B1 // odd, so the low bits of the product repeat no sooner than the guid's
	digits := uint32(guid) * shuffle
	look := int(digits >> 8)
	o.ObjDesc = msg.ObjDesc{
		Palette:  cast.BasePalette,
		Parts:    []msg.PartSwap{{Part: cast.HeadPart, Model: cast.Head(look)}},
		Textures: []msg.TextureSwap{{Part: cast.HeadPart, Old: cast.Face(0), New: cast.Face(look)}},
	}
	for _, colors := range cast.Ranges() {
		o.ObjDesc.Dyes = append(o.ObjDesc.Dyes, msg.Dye{
			Palette: cast.Dye(int(digits % cast.Dyes)), Offset: uint8(colors.Offset / 8), Length: uint8(colors.Length / 8),
		})
		digits /= cast.Dyes
	}
	return o
}

// arm gives every other person a sword and shield, and the rest a staff or a torch.
func (r *realm) arm(o *object) {
	hold := func(name string, setup, location uint32) {
		guid := r.newGUID()
		o.Physics.Flags |= msg.HasChildren
		o.Physics.Children = append(o.Physics.Children, msg.Attachment{GUID: guid, Location: location})
		o.held = append(o.held, &msg.CreateObject{
			GUID: guid,
			Physics: msg.PhysicsDesc{
				Flags: msg.HasSetup | msg.HasParent | msg.HasPlacement, State: msg.Ethereal | msg.Lit,
				Setup: setup, Parent: msg.Attachment{GUID: o.GUID, Location: location}, Placement: location,
			},
			Weenie: msg.WeenieDesc{Flags: msg.HasWielder, Name: name, Class: 1, Wielder: o.GUID},
		})
	}
	if o.GUID%8 == 6 {
		hold("Torch", cast.Torch, cast.RightHand)
		return
	}
	if o.GUID%2 == 0 {
		hold("Staff", cast.Staff, cast.RightHand)
		return
	}
	hold("Sword", cast.Sword, cast.RightHand)
	hold("Shield", cast.Shield, cast.ShieldArm)
}
