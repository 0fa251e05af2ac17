package dat

import "acdream/dat/internal/codec"

// A ComponentTable lists what spells are made of, by the ids in [Spell.Formula].
// The IDMap [ComponentClassesID] gives the item that stands for each.
type ComponentTable struct {
	ID         uint32
	Components HashTable[Component]
}

func (r *ComponentTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutTable(c, "components", &r.Components, 32, structure((*Component).layout))
}

// The values of Component.Type.
const (
	ComponentScarab = iota + 1
	ComponentHerb
	ComponentPowder
	ComponentPotion
	ComponentTalisman
	ComponentTaper
	ComponentPea
)

// A Component is one ingredient of a spell.
type Component struct {
	Name     string
	Category uint32
	Icon     uint32 // a RenderSurface
	Type     uint32
	Gesture  uint32 // the motion that a scarab or a talisman calls for
	Time     float32
	Text     string // its share of the spell's words
	BurnRate float32
}

func (p *Component) layout(c *codec.Codec) {
	c.SwappedText("name", &p.Name)
	c.U32("category", &p.Category)
	c.U32("icon", &p.Icon)
	c.U32("type", &p.Type)
	c.U32("gesture", &p.Gesture)
	c.F32("time", &p.Time)
	c.SwappedText("text", &p.Text)
	c.F32("burnRate", &p.BurnRate)
}
