package sandbox

import (
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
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
	}, props: newProperties(), stance: anim.NonCombat}
}

func (o *object) animate(motions uint32, first anim.Command) {
	movement := o.doing(first)
	o.Physics.Flags |= msg.HasMotionTable | msg.HasMovement
	o.Physics.MotionTable = motions
	o.Physics.Movement = &movement
}

func newBeing(guid msg.GUID, name string, setup, motions uint32, at land.Position) *object {
	o := newObject(guid, name, setup, at)
	o.animate(motions, anim.Ready)
	o.Physics.State = walking
	o.Weenie.ItemType = msg.ItemCreature
	o.props.Ints[uint32(prop.Level)] = 1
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
