package stream_test

import (
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
)

var relief = sync.OnceValue(func() *bundle.Relief { return &bundle.Relief{Relief: fartest.Relief()} })

// token stands for a bundle, of which the controller knows only the key and the size.
type token struct{ key bundle.Key }

const tokenBytes = 1000

func (t *token) Key() bundle.Key { return t.key }
func (*token) Bytes() int64      { return tokenBytes }

// rig plays the loaders and the renderer to a controller, and fails the test
// whenever that breaks a budget or a promise to either.
type rig struct {
	*stream.Controller
	t       *testing.T
	budgets budget.Set
	errs    map[land.Block]error // for the loads that are to fail
	weighed bool                 // landblocks are tokens too, so that they have a size

	loading   []stream.Ticket
	uploading []stream.Upload
	shown     map[bundle.Key]bundle.Bundle
	last      stream.Delivery

	loads, cancels, unloads []land.Block // in order, since forget
	changes                 int
	generated               []bundle.Key // of the planet
}

func newRig(t *testing.T, change ...string) *rig {
	t.Helper()
	budgets := budget.Default()
	for _, text := range append([]string{"loads=1"}, change...) {
		if err := budgets.Apply(text); err != nil {
			t.Fatal(err)
		}
	}
	return &rig{
		Controller: stream.New(budgets), t: t, budgets: budgets,
		errs: map[land.Block]error{}, shown: map[bundle.Key]bundle.Bundle{},
	}
}

func at(x, y int) land.Block {
	b, _ := land.BlockAt(x, y)
	return b
}

// over looks north from the middle of a landblock.
func over(b land.Block, radius int) stream.Focus {
	return stream.Focus{View: fartest.View(b, mgl32.Vec3{96, 96, 50}, 0, 0), Radius: radius}
}

func (r *rig) forget() { r.loads, r.cancels, r.unloads, r.changes = nil, nil, nil, 0 }

func note(list *[]land.Block, key bundle.Key) {
	if key.Kind() == bundle.KindLandblock {
		*list = append(*list, key.Block())
	}
}

// advance does what the controller's owner does after each event.
func (r *rig) advance() {
	r.t.Helper()
	if r.Stale() {
		r.Reconsider()
	}
	if d, news := r.Deliver(); news {
		r.take(d)
	}
	for _, c := range r.Dispatch() {
		if r.changes++; c.From == stream.Generating {
			if i := slices.Index(r.loading, c.Ticket); i >= 0 {
				r.loading = slices.Delete(r.loading, i, i+1)
				note(&r.cancels, c.Key)
			}
		}
		if c.To == stream.Generating {
			r.loading = append(r.loading, c.Ticket)
			note(&r.loads, c.Key)
		}
	}
	b, s := r.budgets, r.Stats()
	if int64(len(r.loading)) > b.Loads || int64(len(r.uploading)) > b.Uploads || s.CacheBytes > b.CacheBytes || int64(s.Patches) > b.Patches {
		r.t.Fatalf("%d loads, %d uploads and %+v, within %+v", len(r.loading), len(r.uploading), s, b)
	}
	if s.Loading != len(r.loading) || s.Uploading != len(r.uploading) {
		r.t.Fatalf("it counts %+v, with %d loads and %d uploads out", s, len(r.loading), len(r.uploading))
	}
}

func (r *rig) take(d stream.Delivery) {
	r.t.Helper()
	for _, key := range d.Unloads {
		held := len(r.shown) + len(r.uploading)
		delete(r.shown, key)
		r.uploading = slices.DeleteFunc(r.uploading, func(u stream.Upload) bool { return u.Key == key })
		if note(&r.unloads, key); len(r.shown)+len(r.uploading) != held-1 {
			r.t.Fatalf("told to unload %v, which the renderer does not have", key)
		}
	}
	for _, u := range d.Uploads {
		if r.shown[u.Key] != nil || u.Bundle.Key() != u.Key {
			r.t.Fatalf("given %v as %v, of which the renderer has %v", u.Bundle.Key(), u.Key, r.shown[u.Key])
		}
	}
	if d.Cover != nil && (d.Cover != r.last.Cover || len(d.Unloads) > 0) {
		for _, root := range append(far.CubeRoots[:], far.Root) {
			r.checkCover(d.Cover, root)
		}
	}
	r.uploading, r.last = append(r.uploading, d.Uploads...), d
}

func (r *rig) checkCover(c *far.Cover, t far.Tile) {
	if !c.Split(t) {
		return
	}
	if r.shown[bundle.PatchKey(t)] == nil {
		r.t.Fatalf("the cover needs patch %v, which is not on the GPU", t)
	}
	for i := range 4 {
		r.checkCover(c, t.Child(i))
	}
}

// load finishes one of the loads in flight.
func (r *rig) load(i int) {
	r.t.Helper()
	ticket := r.loading[i]
	r.loading = slices.Delete(r.loading, i, i+1)
	var b bundle.Bundle = &token{ticket.Key}
	var err error
	switch ticket.Key.Kind() {
	case bundle.KindRelief:
		b = relief()
	case bundle.KindLandblock:
		if err = r.errs[ticket.Key.Block()]; !r.weighed {
			b = &bundle.Landblock{Block: ticket.Key.Block(), Dungeon: ticket.Key.Block() == dungeon}
		}
	}
	if bundle.OfPlanet(ticket.Key) {
		b = r.generate(ticket.Key)
	}
	if !r.Finish(ticket, b, err) {
		r.t.Fatalf("%v was in flight and is not awaited", ticket)
	}
}

const dungeon land.Block = 0x0190

// upload puts all that the renderer has been given on the GPU.
func (r *rig) upload() {
	r.t.Helper()
	for _, u := range r.uploading {
		if r.shown[u.Key] = u.Bundle; !r.Shown(u.Ticket, nil) {
			r.t.Fatalf("%v was delivered and is not awaited", u.Ticket)
		}
	}
	r.uploading = nil
}

func (r *rig) settle() {
	r.t.Helper()
	for r.advance(); len(r.loading)+len(r.uploading) > 0; r.advance() {
		for r.upload(); len(r.loading) > 0; {
			r.load(0)
		}
	}
	if p := r.last.Progress; p.Left != 0 || p.EssentialLeft != 0 {
		r.t.Fatalf("nothing is in flight, and the progress is %+v", p)
	}
}

// visit looks from somewhere until all has loaded, and leaves only that in the lists.
func (r *rig) visit(f stream.Focus) {
	r.t.Helper()
	r.forget()
	r.Look(f)
	r.settle()
}

func (r *rig) landblocks() (blocks []land.Block) {
	for _, key := range slices.Sorted(maps.Keys(r.shown)) {
		note(&blocks, key)
	}
	return blocks
}
