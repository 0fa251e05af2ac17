package dat

import "acdream/dat/internal/codec"

// A ContractTable describes the quests that a character can keep track of, by id.
type ContractTable struct {
	ID        uint32
	Contracts HashTable[Contract]
}

func (r *ContractTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutTable(c, "contracts", &r.Contracts, 148, structure((*Contract).layout))
}

// A Contract is one quest.
type Contract struct {
	Version, ID                 uint32
	Name, Description, Progress string
	StartNPC, EndNPC            string
	QuestFlags                  []string // six names in the server's database
	Start, End, Area            Position
}

func (q *Contract) layout(c *codec.Codec) {
	const questFlags = 6
	c.U32("version", &q.Version)
	c.U32("id", &q.ID)
	c.Text("name", &q.Name)
	c.Text("description", &q.Description)
	c.Text("progress", &q.Progress)
	c.Text("startNpc", &q.StartNPC)
	c.Text("endNpc", &q.EndNPC)
	codec.Values(c, "questFlags", &q.QuestFlags, questFlags, 4, (*codec.Codec).Text)
	codec.Struct(c, "start", &q.Start, layoutContractPosition)
	codec.Struct(c, "end", &q.End, layoutContractPosition)
	codec.Struct(c, "area", &q.Area, layoutContractPosition)
}

// layoutContractPosition is stored as any Position is, but printed flat, as on the wire.
func layoutContractPosition(p *Position, c *codec.Codec) {
	if !c.Printing() {
		p.layout(c)
		return
	}
	turn := p.Frame.Rotation
	c.U32("cell", &p.Cell)
	layoutVec3(c, "origin", &p.Frame.Origin)
	c.F32Array("quatWXYZ", []float32{turn.W, turn.V[0], turn.V[1], turn.V[2]})
}
