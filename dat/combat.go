package dat

import "acdream/dat/internal/codec"

// A CombatTable says which motions a creature attacks with. The server chooses among them.
type CombatTable struct {
	ID        uint32
	Maneuvers []Maneuver
}

func (r *CombatTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutList(c, "maneuvers", &r.Maneuvers, 20, (*Maneuver).layout)
}

// A Maneuver is one way to attack.
type Maneuver struct {
	Stance     uint32
	Height     uint32 // 1 high, 2 middle, 3 low
	AttackType uint32 // a bit of the weapon's: 1 punch, 2 thrust, 4 slash, 8 kick and so on
	MinSkill   uint32
	Motion     uint32
}

func (m *Maneuver) layout(c *codec.Codec) {
	c.U32("stance", &m.Stance)
	c.U32("height", &m.Height)
	c.U32("attackType", &m.AttackType)
	c.U32("minSkill", &m.MinSkill)
	c.U32("motion", &m.Motion)
}
