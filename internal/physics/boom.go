package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

const (
	// eyeRadius keeps the corners of a near plane at 0.1 m out of the walls, however wide the view.
	eyeRadius  = 0.25
	maxBoom    = 100 // metres
	boomStride = eyeRadius / 2
	boomGather = 16 // strides for each gathering of solids
	boomHalves = 8  // of the last stride, to find the wall to under a millimetre
)

// Boom keeps a chase camera out of walls and the ground. It holds only scratch
// memory, so that once warm it allocates nothing: give each goroutine its own.
// The zero value is ready.
type Boom struct {
	vicinity  vicinity
	clearance float32 // the least height over the terrain
}

// Sweep carries an eye up from a body's feet by lift, to its head, and then by
// offset, as far as it is free to go. It returns the eye and its cell, with the
// body's rotation. The feet may be interpolated between two steps, in the cell
// of either. With no offset it finds the eye of a first-person view.
func (b *Boom) Sweep(scene Scene, feet land.Position, lift, offset mgl32.Vec3) land.Position {
	in, ok := scene.roomOf(feet)
	if !ok || !(feet.Origin.Len() <= maxMetres) {
		feet.Origin = feet.Origin.Add(lift)
		return feet
	}
	v := &b.vicinity
	v.origin, lift = feet.Block(), shorten(lift, maxExtent)
	knee := feet.Origin.Add(lift.Mul(1.0 / 3)) // clear of the floor, and about where the body's cell is judged
	in, eye := b.slide(scene, b.roomAt(scene, in, knee), knee, lift.Mul(2.0/3))
	in, eye = b.slide(scene, in, eye, shorten(offset, maxBoom))
	p, ok := v.position(in, eye)
	if !ok {
		return feet
	}
	p.Rotation = feet.Rotation
	return p
}

// roomAt returns the room of a point that is in or near the given one. A drawn
// body is between two steps, and may be on either side of a portal.
func (b *Boom) roomAt(scene Scene, near room, p vec) room {
	v := &b.vicinity
	v.gather(scene, v.origin, near, geom.BoxAround(p, eyeRadius))
	if !near.outdoors() {
		in, _ := v.track(near, near.set.rooms.Cells[near.cell].Inside(p), p)
		return in
	}
	for _, set := range v.outdoors {
		if len(set.rooms.Entrances) == 0 {
			continue
		}
		if cell := set.rooms.LocateBody(interior.Outside, p.Sub(v.offset(set))); cell != interior.Outside {
			return room{set, cell}
		}
	}
	return near
}

// slide moves the eye along a line until something stops it.
func (b *Boom) slide(scene Scene, in room, eye, offset vec) (room, vec) {
	v := &b.vicinity
	strides := int(math.Ceil(float64(offset.Len() / boomStride)))
	stride := offset.Mul(1 / float32(strides))
	for n := range strides {
		if n%boomGather == 0 {
			end := eye.Add(stride.Mul(float32(min(boomGather, strides-n))))
			v.gather(scene, v.origin, in, geom.Box{Min: eye, Max: eye}.Add(end).Grow(eyeRadius))
			v.forgive(eye, eyeRadius)
			b.clearance = eyeRadius
			if height, ok := b.height(eye); ok && in.outdoors() {
				b.clearance = min(eyeRadius, height)
			}
		}
		next, ok := b.free(in, eye, eye.Add(stride))
		if !ok {
			return b.creep(in, eye, stride)
		}
		in, eye = next, eye.Add(stride)
	}
	return in, eye
}

// creep goes as much of a blocked stride as is free, so that the eye moves smoothly along a wall.
func (b *Boom) creep(in room, eye, stride vec) (room, vec) {
	for range boomHalves {
		stride = stride.Mul(0.5)
		if next, ok := b.free(in, eye, eye.Add(stride)); ok {
			in, eye = next, eye.Add(stride)
		}
	}
	return in, eye
}

func (b *Boom) free(in room, from, to vec) (room, bool) {
	next, ok := b.vicinity.track(in, from, to)
	if ok && next.outdoors() {
		height, loaded := b.height(to)
		ok = loaded && height >= b.clearance
	}
	outdoors := next.outdoors() || b.vicinity.atExit(to, eyeRadius)
	return next, ok && b.vicinity.deepest(to, from, eyeRadius, outdoors).depth <= tolerance
}

// height returns how far a point is from the plane of the terrain under it.
func (b *Boom) height(p vec) (float32, bool) {
	set, local := b.vicinity.under(p)
	if set == nil {
		return 0, false
	}
	z, normal := set.terrain.Ground(local[0], local[1])
	return (p[2] - z) * normal[2], true
}
