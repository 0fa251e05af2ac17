// Package death is the feature that follows the player's deaths, where the
// latest corpse lies, and which players may kill the player.
package death

import (
	"strings"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const (
	// nearM is how far a corpse may be from where we saw its owner fall, and how
	// near one must stand to be sure that it is not there.
	nearM = 10
	// searchEvery is how often that is looked at. Twice in a row, and it is gone.
	searchEvery = 5 * time.Second
)

// Bits of prop.PKStatus.
const (
	pkBit     = 0x4
	pkLiteBit = 0x40
)

// Death is the player's dying.
type Death struct {
	env     feature.Env
	objects *object.Store

	state     play.Death
	corpse    land.Position // with no cell if there is none
	seen      msg.GUID      // the corpse, even when it is out of view
	searching bool
	view      *play.Death
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Death {
	return &Death{env: env, objects: objects, state: play.Death{PK: play.NonPK}, view: &play.Death{}}
}

// Handle implements feature.Feature.
func (d *Death) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerDescription:
		d.describe(m)
	case *msg.YouDied:
		d.env.Print(play.Line{Kind: play.SystemLine, Type: msg.ChatCombatEnemy, Text: safetext.Text(m.Text), Urgent: true})
		d.die()
	case *msg.OwnInt:
		d.setInt(prop.Int(m.Key), m.Value)
	case *msg.ObjectInt:
		if m.GUID == d.objects.Self() {
			d.setInt(prop.Int(m.Key), m.Value)
		}
	case *msg.DeleteObject:
		if m.GUID == d.seen && m.GUID != 0 {
			d.corpse = land.Position{}
		}
	case *msg.OwnPosition:
		if prop.Position(m.Key) == prop.LastOutdoorDeath {
			d.mark(m.Value)
		}
	case *msg.CurrentVital:
		if prop.Vital(m.Key) == prop.Health && m.Value > 0 && d.state.Dead {
			d.state.Dead = false
			d.env.Emit(play.Revived{})
		}
	}
}

func (d *Death) describe(m *msg.PlayerDescription) {
	deaths := int(m.Ints[uint32(prop.Deaths)])
	// After a lost link, what we saw for ourselves is newer than the last death outdoors.
	if deaths != d.state.Deaths {
		d.corpse = m.Positions[uint32(prop.LastOutdoorDeath)]
	}
	d.state = play.Death{Deaths: deaths, PK: statusOf(m.Ints[uint32(prop.PKStatus)])}
	d.mark(d.corpse)
}

func statusOf(bits int32) play.PKStatus {
	switch {
	case bits&pkBit != 0:
		return play.PlayerKiller
	case bits&pkLiteBit != 0:
		return play.PKLite
	}
	return play.NonPK
}

func (d *Death) setInt(key prop.Int, value int32) {
	switch key {
	case prop.PKStatus:
		d.state.PK = statusOf(value)
	case prop.Deaths:
		if int(value) > d.state.Deaths {
			d.die() // a death by one's own hand has no other word
		}
		d.state.Deaths = int(value)
	default:
	}
}

func (d *Death) die() {
	player := d.objects.Player()
	if d.state.Dead || player == nil {
		return
	}
	d.state.Dead = true
	d.state.CorpseGUID = 0
	d.seen = 0
	d.mark(player.At)
	d.env.Emit(play.Died{Position: object.PositionOf(player.At)})
}

// mark notes where the corpse lies.
func (d *Death) mark(at land.Position) {
	if !msg.Plausible(at) {
		at = land.Position{}
	}
	d.corpse = at
	if at.Cell != 0 && !d.searching {
		d.searching = true
		d.search(false)
	}
}

// search forgets a corpse that rotted while the player was away, of which a server says nothing.
func (d *Death) search(missedBefore bool) {
	d.env.After(searchEvery, func() {
		missed := !d.state.Dead && d.state.CorpseGUID == 0 && d.isAtCorpse(d.objects.Player())
		if missed && missedBefore {
			d.corpse = land.Position{}
		}
		d.searching = d.corpse.Cell != 0
		if d.searching {
			d.search(missed)
		}
	})
}

func (d *Death) isAtCorpse(o *object.Object) bool {
	return o != nil && d.corpse.Cell != 0 && o.Where == object.Standing && object.Way(d.corpse, o.At).Len() <= nearM
}

// Watch implements feature.Watcher.
func (d *Death) Watch(o *object.Object, change object.Change) {
	switch {
	case change == object.Created && o.Has(msg.Corpse):
		player := d.objects.Player()
		// A staff character's name begins with a plus, which its corpse may lack.
		if player != nil && d.isAtCorpse(o) && strings.ReplaceAll(o.Name, "+", "") == "Corpse of "+strings.TrimPrefix(player.Name, "+") {
			d.state.CorpseGUID = o.GUID
			d.seen = o.GUID
			d.corpse = o.At
		}
	case change == object.Forgotten && o.GUID == d.state.CorpseGUID:
		d.state.CorpseGUID = 0
	}
}

// Do implements feature.Feature.
func (d *Death) Do(c play.Command, r *feature.Request) bool {
	die, ok := c.(play.Die)
	kill := func() { r.End(d.env.Act(&msg.Die{})) }
	switch {
	case !ok:
		return false
	case !d.env.InWorld():
		r.End(play.NotInWorld)
	case die.Sure:
		kill()
	default:
		feature.Confirm(d.env, r, "Kill your character? It will be weakened, and may drop things on its corpse.", kill)
	}
	return true
}

// Verbs implements feature.Typist.
func (d *Death) Verbs() []feature.Verb {
	return []feature.Verb{
		{Names: []string{"corpse", "cor"}, Help: "say where your corpse lies", Run: d.locate},
		{Names: []string{"die"}, Help: "kill your character, after asking", Run: feature.Sends(d.env, play.Die{})},
	}
}

func (d *Death) locate(_ string, r *feature.Request) {
	switch {
	case !d.env.InWorld():
		r.End(play.NotInWorld)
	case d.corpse.Cell == 0:
		feature.Note(d.env, "No corpse of yours is known.")
	case d.corpse.Indoors():
		feature.Note(d.env, "Your corpse lies indoors, at "+d.corpse.String())
	default:
		feature.Note(d.env, "Your corpse lies at "+d.corpse.Map()+".")
	}
	r.Done()
}

// View implements feature.Feature.
func (d *Death) View(views *play.Views) {
	d.state.Corpse = play.Position{}
	if d.corpse.Cell != 0 {
		d.state.Corpse = object.PositionOf(d.corpse)
	}
	if d.state != *d.view {
		view := d.state
		d.view = &view
	}
	views.Death = d.view
}

// Reset implements feature.Feature.
func (d *Death) Reset(why feature.Reason) {
	d.searching = false
	if why == feature.NewCharacter {
		*d = *New(d.env, d.objects)
	}
}
