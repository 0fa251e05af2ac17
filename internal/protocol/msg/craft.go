package msg

import "acdream/internal/protocol/prop"

// Salvage turns items into bags of their materials.
type Salvage struct {
	Tool  GUID
	Items []GUID
}

func (m *Salvage) code(c *codec) {
	c.guid(&m.Tool)
	list(c, &m.Items, c.guid)
}

// SalvageResult says what one skill made of the items.
type SalvageResult struct {
	Skill        prop.Skill
	Refused      []GUID
	Results      []Salvaged
	BonusPercent uint32
}

func (m *SalvageResult) code(c *codec) {
	word(c, &m.Skill)
	list(c, &m.Refused, c.guid)
	records(c, &m.Results)
	c.u32(&m.BonusPercent)
}

// Salvaged is what was won of one material.
type Salvaged struct {
	Material    uint32
	Workmanship float64
	Units       uint32
}

func (m *Salvaged) code(c *codec) {
	c.u32(&m.Material)
	c.f64(&m.Workmanship)
	c.u32(&m.Units)
}

var craftKinds = []kind{
	action[Salvage](0x027D),
	event[SalvageResult](0x02B4),
}
