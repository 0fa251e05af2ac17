package game

import (
	"cmp"
	"fmt"
	"slices"

	"acdream/internal/asset/model"
)

// maxAsked models may be awaited at once.
const maxAsked = 32

// wardrobe keeps track of the models that have been asked for.
type wardrobe struct {
	asked   map[uint64]bool // by the look's key
	wanting bool            // some object may want one that has not been
}

func (o *object) wantsModel() bool {
	return o.shows() && o.look.ID != 0 && o.failedKey != o.lookKey && (o.figure == nil || o.figure.key != o.lookKey)
}

// askForModels asks for the nearest first. It waits for half of the answers,
// so that the objects are not sorted again for each.
func (w *World) askForModels() {
	r, player := &w.wardrobe, w.player()
	if !w.config.Dats || !r.wanting || player == nil {
		return
	}
	if player.wantsModel() {
		w.ask(player)
	}
	if len(r.asked) > maxAsked/2 {
		return
	}
	var wanting []*object
	for _, o := range w.objects {
		if o.wantsModel() && !r.asked[o.lookKey] {
			wanting = append(wanting, o)
		}
	}
	metres := func(o *object) float32 {
		if owner := w.objects[o.owner]; o.where == held && owner != nil {
			o = owner
		}
		return o.metresFrom(player)
	}
	slices.SortFunc(wanting, func(a, b *object) int { return cmp.Compare(metres(a), metres(b)) })
	for _, o := range wanting {
		if len(r.asked) == maxAsked {
			return
		}
		w.ask(o)
	}
	r.wanting = false
}

func (w *World) ask(o *object) {
	if !w.wardrobe.asked[o.lookKey] {
		w.wardrobe.asked[o.lookKey] = true
		w.out.Models = append(w.out.Models, o.look)
	}
}

// Dress takes the model that was asked for under a look's key, or why there is
// none. Until then an object keeps the model that it had.
func (w *World) Dress(key uint64, m *model.Model, err error) {
	delete(w.wardrobe.asked, key)
	w.takeScript(key, m, err)
	for _, o := range w.objects {
		if o.lookKey != key || !o.wantsModel() {
			continue
		}
		if err == nil {
			w.embody(o, m)
			continue
		}
		o.failedKey = key
		if o.guid == w.self {
			w.pilot.modelErr = fmt.Errorf("your character cannot be drawn: %w", err)
		}
	}
	w.dirty = true
}

// AskAgain repeats every request to the loader, whose answers may have been lost.
func (w *World) AskAgain() {
	clear(w.wardrobe.asked)
	w.wardrobe.wanting, w.ground.followed = true, unfollowed
	w.dirty = true
}
