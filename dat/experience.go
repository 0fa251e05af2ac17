package dat

import "acdream/dat/internal/codec"

// An ExperienceTable says what ranks and levels cost. Each list holds running totals from rank or
// level 0, so none is empty.
type ExperienceTable struct {
	ID                   uint32
	Attributes, Vitals   []uint32
	Trained, Specialized []uint32 // of skills
	Levels               []uint64
	Credits              []uint32 // for skills, gained on reaching each of Levels; not a running total
}

func (r *ExperienceTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	// What is stored is each list's last index.
	length := func(n int) int { return c.Count32(max(n, 1)-1) + 1 }
	attributes := length(len(r.Attributes))
	vitals := length(len(r.Vitals))
	trained := length(len(r.Trained))
	specialized := length(len(r.Specialized))
	levels := length(len(r.Levels))
	c.U32s("attributes", &r.Attributes, attributes)
	c.U32s("vitals", &r.Vitals, vitals)
	c.U32s("trained", &r.Trained, trained)
	c.U32s("specialized", &r.Specialized, specialized)
	codec.Values(c, "levels", &r.Levels, levels, 8, (*codec.Codec).U64)
	c.U32s("credits", &r.Credits, levels)
}
