package sandbox

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	classDoor     = 278
	doorStaysOpen = 30 * time.Second
	doorSwing     = time.Second
)

// doors open and close when they are used.
type doors struct {
	noHooks
	lastSwing kept[time.Time]
}

func (*doors) populate(r *realm) {
	for _, door := range r.scene.Doors {
		o := newObject(r.newGUID(), "Door", door.Setup, door.At)
		o.animate(door.Motions, anim.Off)
		o.setReach(2)
		o.Physics.State = msg.ReportsCollisions | msg.IgnoresCollisions
		o.Weenie.Class = classDoor
		o.Weenie.ItemType = prop.ItemMisc
		o.Weenie.Traits |= msg.Door
		o.props.Bools[uint32(prop.Open)] = false
		o.props.Strings[uint32(prop.UseText)] = "Use it to open or close it."
		r.add(o)
	}
}

func (d *doors) use(p *player, o *object) bool {
	if o.Weenie.Traits&msg.Door == 0 {
		return false
	}
	if p.realm.now.Sub(*d.lastSwing.of(o.GUID)) >= doorSwing {
		d.swing(p.realm, o)
	}
	p.useDoneSoon()
	return true
}

// swing opens a closed door, and closes an open one. A door stops nobody while it moves.
func (d *doors) swing(r *realm, door *object) {
	began := r.now
	*d.lastSwing.of(door.GUID) = began
	opens := !door.props.Bool(prop.Open)
	door.props.Bools[uint32(prop.Open)] = opens
	if !opens {
		door.move(door.doing(anim.Off), false)
		door.play(cast.SoundClose)
		r.after(doorSwing, func() { door.setState(door.Physics.State &^ msg.Ethereal) })
		return
	}
	door.move(door.doing(anim.On), false)
	door.play(cast.SoundOpen)
	door.setState(door.Physics.State | msg.Ethereal)
	r.after(doorStaysOpen, func() {
		if d.lastSwing.of(door.GUID).Equal(began) {
			d.swing(r, door)
		}
	})
}
