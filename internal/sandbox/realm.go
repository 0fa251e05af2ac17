package sandbox

import (
	"math/rand/v2"
	"slices"
	"time"

	"acdream/dat"
	"acdream/internal/interior"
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
	tally      *tally
	now        time.Time
	random     *rand.Rand
	accounts   map[string]*account
	characters map[string]*character // by name in lower case
	rooms      map[uint32]*dat.EnvCell
	objects    []*object
	players    []*player
	crowd      []*object
	nextGUID   msg.GUID
}

func newRealm(scene *Scene, tally *tally, now time.Time) *realm {
	r := &realm{
		scene: scene, tally: tally, now: now, random: rand.New(rand.NewPCG(1, 2)),
		accounts: map[string]*account{}, characters: map[string]*character{}, nextGUID: firstSpawnedGUID,
		rooms: map[uint32]*dat.EnvCell{},
	}
	for _, portal := range scene.Portals {
		r.add(r.newPortal(portal))
	}
	for _, door := range scene.Doors {
		r.add(r.newDoor(door))
	}
	for _, at := range scene.Lifestones {
		r.add(r.newLifestone(at))
	}
	for _, herd := range scene.Herds {
		for range herd.Count {
			r.add(r.newCreature(herd))
		}
	}
	for _, guide := range scene.Guides {
		r.add(r.newGuide(guide))
	}
	return r
}

func (r *realm) beat() {
	for _, o := range r.objects {
		switch {
		case o.wander != nil && len(o.watchers) > 0:
			r.stepWanderer(o)
		case o.isOpen() && r.now.After(o.closesAt):
			r.swing(o)
		}
	}
	for _, p := range slices.Clone(r.players) { // a player may leave
		p.look()
		p.beat()
	}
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

func (r *realm) remove(o *object) {
	r.objects = slices.DeleteFunc(r.objects, func(other *object) bool { return other == o })
	for _, p := range o.watchers {
		delete(p.known, o)
		p.send(&msg.DeleteObject{GUID: o.GUID, Instance: o.Physics.Stamps.Instance})
	}
}

func (p *player) inRange(o *object) bool {
	return interior.InRange(p.position(), o.position(), p.realm.room)
}

// room reads each room once. It keeps none that is missing, as a client may name any.
func (r *realm) room(cell uint32) *dat.EnvCell {
	record := r.rooms[cell]
	if record == nil && r.scene.Room != nil {
		if record = r.scene.Room(cell); record != nil {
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
			p.unsee(o)
		}
	}
}

func (p *player) see(o *object) {
	if _, ok := p.known[o]; !ok {
		o.watchers = append(o.watchers, p)
		p.send(&o.CreateObject)
		for _, item := range o.held {
			p.send(item)
		}
	}
	p.known[o] = p.realm.now
}

func (p *player) unsee(o *object) {
	delete(p.known, o)
	o.watchers = slices.DeleteFunc(o.watchers, func(other *player) bool { return other == p })
}
