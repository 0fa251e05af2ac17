package game

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/game/chat"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// whereabouts is how an object is in the world.
type whereabouts uint8

const (
	stowed   whereabouts = iota // in a pack, or nowhere that we know
	standing                    // at a position of its own
	held                        // in its owner's hand
	deleted                     // remembered so that no older instance can come back
)

// An object is what the server has said of one guid.
type object struct {
	guid     msg.GUID
	name     string
	traits   msg.Traits
	creature bool
	blip     Blip
	stamps   msg.Stamps
	state    msg.State

	look         model.Look
	lookKey      uint64
	scale        float32
	translucency float32

	where    whereabouts
	reported land.Position // if standing
	velocity mgl32.Vec3
	owner    msg.GUID      // that holds or contains it
	location uint32        // on the owner, if held
	movement *msg.MoveData // the latest, or nil

	defaultEffect msg.PlayEffect // that a hook may ask for
	cues          []cue

	leftView  time.Time // zero while in view
	walledOff time.Time // zero unless the rooms keep it from the player
	failedKey uint64    // of a look that cannot be loaded
	figure    *figure   // nil unless it is in view and its model has come
}

// describe takes what a description says under no stamp.
func (o *object) describe(m *msg.CreateObject) {
	p := &m.Physics
	o.name, o.traits, o.creature = chat.Name(m.Weenie.Name), m.Weenie.Traits, m.Weenie.ItemType&msg.ItemCreature != 0
	o.blip = blipOf(&m.Weenie)
	o.look.ID, o.look.MotionTable = p.Setup, p.MotionTable
	o.look.SoundTable, o.look.ScriptTable = p.SoundTable, p.EffectTable
	o.defaultEffect = msg.PlayEffect{Script: p.DefaultScript, Intensity: p.DefaultScriptIntensity}
	o.scale = within(p.Scale, 0.01, 100, 1)
	o.translucency = within(p.Translucency, 0, 1, 0)
	o.lookKey, o.leftView, o.walledOff = o.look.Key(), time.Time{}, time.Time{}
}

// within returns x if it is in a range, and otherwise, as for NaN, a stand-in.
func within(x, low, high, otherwise float32) float32 {
	if x >= low && x <= high {
		return x
	}
	return otherwise
}

func (o *object) setAppearance(d *msg.ObjDesc) {
	a := model.Appearance{Palette: d.Palette}
	for _, dye := range d.Dyes {
		a.SubPalettes = append(a.SubPalettes, model.SubPalette{ID: dye.Palette, Offset: dye.Offset, Length: dye.Length})
	}
	for _, swap := range d.Textures {
		a.Textures = append(a.Textures, model.TextureSwap(swap))
	}
	for _, swap := range d.Parts {
		a.Parts = append(a.Parts, model.PartSwap{Part: swap.Part, ID: swap.Model})
	}
	o.look.Appearance = a
	o.lookKey = o.look.Key()
}

func (o *object) setPlacement(placement uint32) {
	if placement == dat.PlacementResting {
		placement = 0 // the same pose, which a server names in some messages and not in others
	}
	if o.look.Placement != placement {
		o.look.Placement = placement
		o.lookKey = o.look.Key()
	}
}

// position returns where a standing object is, by our own reckoning if we have one.
func (o *object) position() land.Position {
	if o.figure != nil && o.where == standing {
		return o.figure.at
	}
	return o.reported
}

func (o *object) metresFrom(other *object) float32 { return way(other.position(), o.position()).Len() }

// way returns the metres from one position to another.
func way(from, to land.Position) mgl32.Vec3 { return to.OriginFrom(from.Block()).Sub(from.Origin) }

// walks reports whether the object has a body that collides as it moves.
func (o *object) walks() bool { return o.creature && o.state&msg.Gravity != 0 }

func (o *object) physicsTraits() physics.Traits {
	trait := func(t physics.Traits, on bool) physics.Traits {
		if on {
			return t
		}
		return 0
	}
	return trait(physics.Ethereal, o.state&(msg.Ethereal|msg.Hidden|msg.Missile) != 0) |
		trait(physics.EdgeSlide, o.state&msg.EdgeSlide != 0) |
		trait(physics.Creature, o.creature) |
		trait(physics.Player, o.traits&msg.Player != 0) |
		trait(physics.PK, o.traits&msg.PlayerKiller != 0) |
		trait(physics.PKLite, o.traits&msg.PKLite != 0)
}

// halt stops whatever the object was told to go on doing, but leaves a door open.
func (o *object) halt() {
	o.velocity = mgl32.Vec3{}
	if o.creature {
		o.setMovement(&msg.MoveData{})
	}
}

func (o *object) setMovement(m *msg.MoveData) {
	o.movement = m
	if o.figure != nil {
		o.figure.perform(m)
	}
}
