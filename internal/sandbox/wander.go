package sandbox

import (
	"fmt"
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

const (
	personWalkSpeed = 2.6 // metres a second
	maxCrowd        = 1000
)

// crowd is the people that @crowd calls up.
type crowd struct {
	noHooks
	people []*wander
}

func (c *crowd) beat(r *realm) {
	for _, w := range c.people {
		if len(w.body.watchers) > 0 {
			r.stepWanderer(w)
		}
	}
}

func (c *crowd) commands() []command {
	return []command{{"crowd", "N", "puts N people in front of you; 0 sends them away", func(p *player, count string) {
		n, err := strconv.Atoi(count)
		if err != nil || n < 0 || n > maxCrowd {
			p.inform(fmt.Sprintf("@crowd takes a number from 0 to %d.", maxCrowd))
			return
		}
		c.gather(p.realm, n, p.position())
	}}}
}

// wander walks a creature from point to point of a disc.
type wander struct {
	body         *object
	centre       land.Position
	radiusM      float32
	speed        float32 // metres a second
	maxRestBeats int

	goal      *land.Position // nil while resting
	restBeats int
}

// randomPlace returns a point of the disc, facing any way.
func (r *realm) randomPlace(w *wander) land.Position {
	p := w.centre
	p.Rotation = land.HeadingQuat(360 * r.random.Float32())
	p.Origin = p.Origin.Add(p.Rotation.Rotate(mgl32.Vec3{0, w.radiusM * float32(math.Sqrt(r.random.Float64())), 0}))
	return r.scene.grounded(p)
}

func (r *realm) stepWanderer(w *wander) {
	o := w.body
	if w.goal == nil {
		w.restBeats--
		if w.restBeats <= 0 {
			r.setOut(w, o.position())
		}
		return
	}
	at, arrived := w.stride(o.position())
	at = r.scene.grounded(at)
	if arrived && w.maxRestBeats == 0 {
		r.setOut(w, at)
		return
	}
	o.place(at, true)
	if arrived {
		w.goal = nil
		w.restBeats = 1 + r.random.IntN(w.maxRestBeats)
		o.move(o.doing(anim.Ready), false)
	}
}

// setOut turns a wanderer to a new goal, and orders it there.
func (r *realm) setOut(w *wander, from land.Position) {
	o := w.body
	goal := r.randomPlace(w)
	w.goal = &goal
	from.Rotation = land.HeadingQuat(land.HeadingOf(goal.OriginFrom(from.Block()).Sub(from.Origin)))
	o.place(from, true)
	o.move(msg.MoveData{Type: msg.MoveToPosition, Stance: short(anim.NonCombat), Order: msg.Order{
		Cell: goal.Cell, Origin: goal.Origin, Bits: msg.MayWalk | msg.MoveTowards,
		StopDistance: 0.2, FailDistance: math.MaxFloat32, Speed: 1, RunRate: 1,
	}}, false)
}

// stride returns where one beat's walk towards the goal ends.
func (w *wander) stride(from land.Position) (to land.Position, arrived bool) {
	way := w.goal.OriginFrom(from.Block()).Sub(from.Origin)
	strideM := w.speed * float32(beat.Seconds())
	arrived = way.Len() <= strideM
	if !arrived {
		way = way.Mul(strideM / way.Len())
	}
	from.Origin = from.Origin.Add(way)
	return from, arrived
}

// gather replaces the crowd with n people who never rest, far enough ahead of a
// viewer for all to be in view.
func (c *crowd) gather(r *realm, n int, viewer land.Position) {
	for _, w := range c.people {
		r.remove(w.body)
	}
	c.people = nil
	radiusM := 3 + 0.7*float32(math.Sqrt(float64(n)))
	viewer.Origin = viewer.Origin.Add(viewer.Rotation.Rotate(mgl32.Vec3{0, 2 * radiusM, 0}))
	for i := range n {
		w := &wander{centre: viewer, radiusM: radiusM, speed: personWalkSpeed}
		o := newPerson(r.newGUID(), "Walker "+strconv.Itoa(i+1), r.randomPlace(w))
		o.Physics.State |= msg.Ethereal // so that they do not jam
		w.body = o
		r.stepWanderer(w)
		c.people = append(c.people, w)
		r.add(o)
	}
}
