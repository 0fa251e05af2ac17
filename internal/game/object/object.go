package object

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
)

// Where says how an object is in the world.
type Where uint8

// The ways.
const (
	Stowed   Where = iota // in a container, or nowhere that we know
	Standing              // at a position of its own
	Held                  // in its owner's hand
)

// An Object is what is known of one guid.
type Object struct {
	GUID   msg.GUID
	Name   string // safe to show
	Desc   msg.WeenieDesc
	Stamps msg.Stamps
	State  msg.State

	Look          model.Look
	LookKey       uint64
	Scale         float32
	Translucency  float32
	DefaultEffect msg.PlayEffect // that a hook may ask for

	Where    Where
	At       land.Position // if standing; by our own reckoning if we have one
	Velocity mgl32.Vec3
	Owner    msg.GUID      // that holds or contains it
	Hand     uint32        // the place on its owner, if held
	Movement *msg.MoveData // the latest, or nil

	reported  land.Position // where the server last said it was
	leftView  time.Time     // zero while in view
	walledOff time.Time     // zero unless the rooms keep it from the player
}

// IsCreature reports whether o is a player, a monster or a townsperson.
func (o *Object) IsCreature() bool { return o.Desc.ItemType&msg.ItemCreature != 0 }

// Has reports whether o has any of some description bits.
func (o *Object) Has(traits msg.Traits) bool { return o.Desc.Traits&traits != 0 }

// InView reports whether o, or whoever has it, is in the landblocks round the player's.
func (o *Object) InView() bool { return o.leftView.IsZero() }

// Shows reports whether o is somewhere that it could be seen.
func (o *Object) Shows() bool { return o.InView() && o.Where != Stowed }

// Selectable reports whether a player may select, examine or use o.
func (o *Object) Selectable() bool {
	return o.InView() && !o.Has(msg.HiddenFromUI) && o.State&msg.Missile == 0
}

// Listed reports whether o stands in the world as something that a player can point at.
func (o *Object) Listed() bool {
	return o.Where == Standing && o.Selectable() && o.State&(msg.NoDraw|msg.Hidden) == 0
}

// MetresFrom returns the distance between two standing objects.
func (o *Object) MetresFrom(other *Object) float32 { return Way(other.At, o.At).Len() }

// Way returns the metres from one position to another.
func Way(from, to land.Position) mgl32.Vec3 { return to.OriginFrom(from.Block()).Sub(from.Origin) }

// Within returns a server's number if it is in a range, and otherwise, as for NaN, a stand-in.
func Within(x, low, high, otherwise float32) float32 {
	if x >= low && x <= high {
		return x
	}
	return otherwise
}

// describe takes what a description says under no stamp.
func (o *Object) describe(m *msg.CreateObject) {
	p := &m.Physics
	o.Name = safetext.Name(m.Weenie.Name)
	o.Desc = m.Weenie
	o.Look.ID = p.Setup
	o.Look.MotionTable = p.MotionTable
	o.Look.SoundTable = p.SoundTable
	o.Look.ScriptTable = p.EffectTable
	o.LookKey = o.Look.Key()
	o.DefaultEffect = msg.PlayEffect{Script: p.DefaultScript, Intensity: p.DefaultScriptIntensity}
	o.Scale = Within(p.Scale, 0.01, 100, 1)
	o.Translucency = Within(p.Translucency, 0, 1, 0)
	o.leftView = time.Time{}
	o.walledOff = time.Time{}
}

func (o *Object) setAppearance(d *msg.ObjDesc) {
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
	o.Look.Appearance = a
	o.LookKey = o.Look.Key()
}

func (o *Object) setPlacement(placement uint32) {
	if placement == dat.PlacementResting {
		placement = 0 // the same pose, which a server names in some messages and not in others
	}
	if o.Look.Placement != placement {
		o.Look.Placement = placement
		o.LookKey = o.Look.Key()
	}
}
