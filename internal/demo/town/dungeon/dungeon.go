// Package dungeon digs the demo's dungeons: chambers on a lattice, joined by passages with ramps.
package dungeon

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit/paint"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/prop"
	"acdream/internal/demo/town/room"
)

const (
	lastNode = 32 // along each side of the lattice
	pitchM   = float32(places.DungeonSpanM) / lastNode
	levelM   = 3 // the most that neighbouring chambers differ in height
	laneM    = 2 // how far a passage is to one side of the chambers' middles
	rampM    = 8

	passageCells = 5 // arch, corridor, ramp, corridor, arch
	// Every dungeon starts with the same cells, so that sizes can be compared from one spot.
	commonCells = 40
)

// A node is a point of the lattice. It counts east and north, so y is never above 0.
type node [2]int

// A way is a direction to leave a chamber in.
type way struct{ axis, sign int }

func ways() []way { return []way{{room.X, 1}, {room.Y, -1}, {room.X, -1}, {room.Y, 1}} }

func (n node) step(w way) node {
	n[w.axis] += w.sign
	return n
}

func (n node) onLattice() bool { return min(n[0], -n[1]) >= 0 && max(n[0], -n[1]) <= lastNode }

// An exit is one side of one chamber.
type exit struct {
	node
	way
}

type digger struct {
	set       *material.Set
	furniture *prop.Furniture
	seed      uint32
	random    *rand.Rand
	plan      room.Plan
	chambers  map[node]int // their places in the plan
	nodes     []node       // in the order they were dug
	used      map[exit]bool
}

// Dig returns a furnished dungeon of exactly so many cells, from 40 to about 6,000.
func Dig(set *material.Set, furniture *prop.Furniture, seed uint32, cells int) room.Plan {
	d := &digger{
		set: set, furniture: furniture, seed: seed, random: rand.New(rand.NewPCG(uint64(seed), 5)),
		chambers: map[node]int{}, used: map[exit]bool{},
	}
	d.chamber(node{})
	d.spread(commonCells)
	d.fillWithAlcoves(commonCells)
	d.strikeOut(cells)
	d.spread(cells - cells/25)
	d.fillWithAlcoves(cells)
	d.plan.TraceSight()
	return d.plan
}

func (d *digger) anyExit() exit {
	return exit{d.nodes[d.random.IntN(len(d.nodes))], ways()[d.random.IntN(4)]}
}

// spread digs outwards at random, now and then closing a loop, while there is room for more cells.
func (d *digger) spread(cells int) {
	const loopChance = 0.01
	for len(d.plan)+passageCells < cells {
		e := d.anyExit()
		if _, dug := d.chambers[e.step(e.way)]; d.canDig(e) && (!dug || d.random.Float32() < loopChance) {
			d.passage(e)
		}
	}
}

// strikeOut digs a winding way to the far corner of the lattice.
func (d *digger) strikeOut(cells int) {
	at := d.nodes[0]
	for _, n := range d.nodes {
		if n[0]-n[1] > at[0]-at[1] {
			at = n
		}
	}
	for at != (node{lastNode, -lastNode}) && len(d.plan)+passageCells < cells {
		if e := (exit{at, ways()[d.random.IntN(2)]}); at.step(e.way).onLattice() {
			if d.used[e] { // by an alcove: start again from another chamber
				at = d.anyExit().node
				continue
			}
			d.passage(e)
			at = at.step(e.way)
		}
	}
}

func (d *digger) fillWithAlcoves(cells int) {
	for len(d.plan) < cells {
		// The first chamber keeps its walls clear for a portal.
		if e := d.anyExit(); !d.used[e] && e.node != (node{}) {
			d.alcove(e)
		}
	}
}

func (d *digger) canDig(e exit) bool {
	to := e.step(e.way)
	return to.onLattice() && !d.used[e] && !d.used[exit{to, way{e.axis, -e.sign}}]
}

func (d *digger) luck(n node, salt uint32) float32 { return paint.Hash(d.seed+salt, n[0], n[1]) }

// centre returns the middle of a chamber's floor. The dungeon sinks as it goes.
func (d *digger) centre(n node) mgl32.Vec3 {
	level := int(float32(n[0]-n[1])/4 + 0.7*d.luck(n, 1))
	return mgl32.Vec3{float32(n[0]) * pitchM, float32(n[1]) * pitchM, -float32(level * levelM)}
}

// The kinds of chamber.
const (
	crypt = iota
	vault
	hall
)

func (d *digger) kind(n node) int {
	if n == (node{}) {
		return hall
	}
	return int(2.6 * d.luck(n, 2))
}

// half returns the distance from a chamber's middle to its walls.
func (d *digger) half(n node) float32 { return [...]float32{crypt: 5, vault: 7, hall: 9}[d.kind(n)] }

func (d *digger) chamber(n node) {
	half, high := d.half(n), [...]float32{crypt: 4.5, vault: 5.5, hall: prop.PillarM}[d.kind(n)]
	r := room.Room{Min: d.centre(n).Sub(mgl32.Vec3{half, half, 0}), Max: d.centre(n).Add(mgl32.Vec3{half, half, high}), Surfaces: d.surfaces(n)}
	d.furnishChamber(&r, n)
	d.chambers[n], d.nodes = d.plan.Add(r), append(d.nodes, n)
}

// stretch returns a level room that runs out of an exit, between two distances from the chamber's middle.
func (d *digger) stretch(e exit, fromM, toM, floorM, width, height float32) room.Room {
	// Lanes alternate along a row, so that no line of sight runs far.
	lane := float32(laneM)
	if (e.node[0]+e.node[1]+min(e.sign, 0))&1 == 1 {
		lane = -laneM
	}
	c, sign, side := d.centre(e.node), float32(e.sign), 1-e.axis
	r := room.Room{Min: mgl32.Vec3{0, 0, floorM}, Max: mgl32.Vec3{0, 0, floorM + height}, Surfaces: d.surfaces(e.node)}
	r.Min[e.axis], r.Max[e.axis] = c[e.axis]+min(sign*fromM, sign*toM), c[e.axis]+max(sign*fromM, sign*toM)
	r.Min[side], r.Max[side] = c[side]+lane-width/2, c[side]+lane+width/2
	return r
}

func (d *digger) passage(e exit) {
	const archM, archWideM, archHighM, wideM, highM = 1, 3, 3.25, 4, 4
	const rampFromM, rampToM = (pitchM - rampM) / 2, (pitchM + rampM) / 2
	to := e.step(e.way)
	if _, dug := d.chambers[to]; !dug {
		d.chamber(to)
	}
	d.used[e], d.used[exit{to, way{e.axis, -e.sign}}] = true, true
	start, end, here, there := d.half(e.node), pitchM-d.half(to), d.centre(e.node).Z(), d.centre(to).Z()

	atMin, atMax := here, there
	if e.sign < 0 {
		atMin, atMax = there, here
	}
	ramp := d.stretch(e, rampFromM, rampToM, atMin, wideM, highM)
	if here != there {
		ramp.Slope = room.Slope{Axis: e.axis, RiseM: atMax - atMin}
	}
	rooms := [passageCells]room.Room{
		d.stretch(e, start, start+archM, here, archWideM, archHighM),
		d.stretch(e, start+archM, rampFromM, here, wideM, highM),
		ramp,
		d.stretch(e, rampToM, end-archM, there, wideM, highM),
		d.stretch(e, end-archM, end, there, archWideM, archHighM),
	}
	d.furnishPassage(&rooms, e.axis)
	route := []int{d.chambers[e.node]}
	for _, r := range rooms {
		route = append(route, d.plan.Add(r))
	}
	d.plan.Join(append(route, d.chambers[to])...)
}

func (d *digger) alcove(e exit) {
	const deepM, wideM, highM = 3, 3, 3.25
	r := d.stretch(e, d.half(e.node), d.half(e.node)+deepM, d.centre(e.node).Z(), wideM, highM)
	d.furnishAlcove(&r, e)
	d.used[e] = true
	d.plan.Join(d.chambers[e.node], d.plan.Add(r))
}
