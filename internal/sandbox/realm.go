package sandbox

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const (
	firstSpawnedGUID = 0x80000001
	// rememberFor is how long a client is trusted to keep what is out of view.
	rememberFor = 25 * time.Second
)

// realm is the game: its accounts, its objects, and who knows of which.
type realm struct {
	scene      *Scene
	tables     *tables.Tables // the scene's, or empty
	tally      *tally
	now        time.Time
	random     *rand.Rand
	accounts   map[string]*account
	characters map[string]*character // by name in lower case
	rooms      map[uint32]*dat.EnvCell
	objects    []*object
	players    []*player
	features   []feature
	timers     []timer            // the first is due soonest
	radii      map[uint32]float32 // by Setup
	nextGUID   msg.GUID
	boom       physics.Boom // scratch, for looking past walls
}

func newRealm(scene *Scene, tally *tally, now time.Time) *realm {
	r := &realm{
		scene: scene, tables: cmp.Or(scene.Tables, &tables.Tables{}), tally: tally, now: now, random: rand.New(rand.NewPCG(1, 2)),
		accounts: map[string]*account{}, characters: map[string]*character{}, nextGUID: firstSpawnedGUID,
		rooms: map[uint32]*dat.EnvCell{}, radii: map[uint32]float32{}, features: newFeatures(),
	}
	for _, f := range r.features {
		f.populate(r)
	}
	for _, thing := range scene.Things {
		if o := r.create(thing.Class, thing.At); o != nil {
			r.add(o)
		}
	}
	return r
}

// create returns a new object of one of the game's classes, or nil. It is not yet in the world.
func (r *realm) create(class uint32, at land.Position) *object {
	for _, f := range r.features {
		if o := f.create(r, class, at); o != nil {
			o.Weenie.Class = class
			return o
		}
	}
	return nil
}

func (r *realm) beat() {
	for _, f := range r.features {
		f.beat(r)
	}
	for _, p := range r.players {
		p.look()
	}
}

func (r *realm) radiusM(o *object) float32 {
	const personM = 0.48
	if r.scene.RadiusM == nil {
		return personM
	}
	setup := o.Physics.Setup
	if _, ok := r.radii[setup]; !ok {
		r.radii[setup] = r.scene.RadiusM(setup)
	}
	return r.radii[setup] * cmp.Or(o.Physics.Scale, 1)
}

// add puts an object in the world, and shows it to the players near it.
func (r *realm) add(o *object) {
	r.objects = append(r.objects, o)
	r.reveal(o)
}

func (r *realm) reveal(o *object) {
	for _, p := range r.players {
		if p.inRange(o) {
			p.see(o)
		}
	}
}

// remove takes an object out of the world, and has those who know of it delete it.
func (r *realm) remove(o *object) {
	o.broadcast(&msg.DeleteObject{GUID: o.GUID, Instance: o.Physics.Stamps.Instance})
	r.withdraw(o)
}

// withdraw takes an object out of the world with no word to anyone.
func (r *realm) withdraw(o *object) {
	r.objects = slices.DeleteFunc(r.objects, func(other *object) bool { return other == o })
	for _, p := range o.watchers {
		delete(p.known, o)
	}
	o.watchers = nil
	for _, f := range r.features {
		f.removed(r, o)
	}
}

// knows reports whether an object is in the world, and has been sent to the player.
func (p *player) knows(o *object) bool {
	_, ok := p.known[o]
	return ok
}

// find returns an object that the player has been sent, in the world or not, or nil.
func (p *player) find(guid msg.GUID) *object {
	for o := range p.known {
		if o.GUID == guid {
			return o
		}
	}
	for _, f := range p.realm.features {
		if o := f.find(p, guid); o != nil {
			return o
		}
	}
	return nil
}

func (p *player) inRange(o *object) bool {
	return interior.InRange(p.position(), o.position(), p.realm.room)
}

// room reads each room once. It keeps none that is missing, as a client may name any.
func (r *realm) room(cell uint32) *dat.EnvCell {
	record := r.rooms[cell]
	if record == nil && r.scene.Room != nil {
		record = r.scene.Room(cell)
		if record != nil {
			r.rooms[cell] = record
		}
	}
	return record
}

// look creates what has come into view. What has long been out of it is
// forgotten with no word to the client, as ACE does.
func (p *player) look() {
	for _, o := range p.realm.objects {
		if p.inRange(o) {
			p.see(o)
		}
	}
	for o, seen := range p.known {
		if p.realm.now.Sub(seen) > rememberFor {
			p.forgetObject(o)
		}
	}
}

func (p *player) see(o *object) {
	if !p.knows(o) {
		o.watchers = append(o.watchers, p)
		p.send(&o.CreateObject)
		for _, item := range o.held {
			p.send(item)
		}
	}
	p.known[o] = p.realm.now
}

func (p *player) forgetObject(o *object) {
	delete(p.known, o)
	o.watchers = slices.DeleteFunc(o.watchers, func(other *player) bool { return other == p })
}
