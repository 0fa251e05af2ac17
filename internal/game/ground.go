package game

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// unfollowed is no cell, nor the absence of a player.
const unfollowed = math.MaxUint32

// ground is the solid world round the player.
type ground struct {
	space    physics.Space
	followed uint32 // the cell last asked for
	centre   land.Block
	complete bool // no more landblocks will come for that centre
}

// Surround replaces the landblocks round a centre. If they are complete, any
// that is not among them does not exist or cannot be loaded.
func (w *World) Surround(centre land.Block, sets physics.Scene, complete bool) {
	g := &w.ground
	for block, set := range g.space.Scene() {
		if sets[block] != set {
			g.space.Unload(block)
		}
	}
	for block, set := range sets {
		if g.space.Scene()[block] == nil {
			g.space.Load(set)
		}
	}
	g.centre, g.complete = centre, complete
	w.sweep()
	for _, o := range w.objects {
		if f := o.figure; f != nil && o.where == standing && !f.embodied {
			w.settle(o)
			f.snap()
		}
	}
	w.dirty = true
}

// lacks reports whether a landblock will never be among those round a centre,
// as a dungeon's neighbours are not.
func (g *ground) lacks(centre, block land.Block) bool {
	return g.complete && g.centre == centre && g.space.Scene()[block] == nil
}

// room returns the record of a room that has loaded, or nil.
func (g *ground) room(cell uint32) *dat.EnvCell {
	if set := g.space.Scene()[land.Position{Cell: cell}.Block()]; set != nil {
		return set.Room(cell)
	}
	return nil
}

// follow asks for new surroundings when the player has changed cell.
func (w *World) follow() {
	var at land.Position
	if player := w.player(); player != nil {
		at = player.position()
	}
	last := land.Position{Cell: w.ground.followed}
	if at.Cell == last.Cell {
		return
	}
	w.ground.followed = at.Cell
	if w.config.Dats {
		w.out.Follow = &at
	}
	if at.Cell != 0 && w.inWorld() {
		w.sweepRooms(at)
	}
	if at.Block() != last.Block() {
		w.sweep()
	}
}

// stand gives an object a position, to which it glides or jumps.
func (w *World) stand(o *object, at land.Position, glide bool) {
	at, _ = at.Normalize()
	at.Rotation = at.Rotation.Normalize()
	glide = glide && o.where == standing && w.stepping()
	o.where, o.reported, o.owner = standing, at, 0
	if f := o.figure; f != nil {
		f.at = at
		w.settle(o)
		if glide {
			f.glide()
		} else {
			f.snap()
		}
	}
}

// settle puts a figure's body where the figure is, if that ground has loaded.
func (w *World) settle(o *object) {
	f := o.figure
	f.embodied = false
	if o.walks() || o.guid == w.self {
		place := w.ground.space.Place
		if o.guid == w.self && w.pilot.seeksGround {
			place = w.ground.space.PlaceOnGround
		}
		f.Body.Traits = o.physicsTraits()
		err := place(&f.Body, f.at)
		if f.embodied = err == nil; f.embodied {
			f.at = f.Body.Position()
		}
		if o.guid == w.self {
			w.pilot.placed(err)
		}
	}
	w.ground.register(o)
}

func (p *pilot) placed(err error) {
	p.seeksGround = p.seeksGround && err != nil
	if p.placeErr = err; errors.Is(err, physics.ErrNotLoaded) {
		p.placeErr = nil
	}
}

// register makes an object solid where it now is, or not solid at all.
func (g *ground) register(o *object) {
	f, traits := o.figure, o.physicsTraits()
	if f != nil {
		f.Body.Traits = traits
	}
	if f == nil || o.where != standing || traits&physics.Ethereal != 0 {
		g.space.Remove(uint32(o.guid))
		return
	}
	g.space.Put(uint32(o.guid), physics.Thing{Model: f.model, Position: f.at, Scale: o.scale, Traits: traits})
}

// throw gives an object a velocity, unless that is absurd.
func (o *object) throw(velocity mgl32.Vec3) {
	const maxSpeed = 100 // metres a second
	if !(velocity.Len() <= maxSpeed) {
		velocity = mgl32.Vec3{}
	}
	o.velocity = velocity
	if f := o.figure; f != nil && f.embodied {
		f.Body.SetVelocity(velocity)
	}
}
