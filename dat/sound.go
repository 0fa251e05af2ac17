package dat

import "acdream/dat/internal/codec"

// A Wave is one sound.
type Wave struct {
	ID     uint32
	Header []byte // a Windows WAVEFORMATEX
	Data   []byte // PCM or MP3, with no RIFF wrapper
}

func (r *Wave) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	header, data := c.Count32(len(r.Header)), c.Count32(len(r.Data))
	c.Bytes("header", &r.Header, header)
	c.Bytes("data", &r.Data, data)
}

// A SoundTable holds an object's sounds. Each child of Root is keyed by a sound type.
type SoundTable struct {
	ID   uint32
	Root SoundNode
}

func (r *SoundTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	codec.Struct(c, "root", &r.Root, (*SoundNode).layout)
}

// A SoundNode lists the alternatives for one sound.
type SoundNode struct {
	Key      uint32
	Entries  []SoundEntry
	Children []SoundNode
}

func (n *SoundNode) layout(c *codec.Codec) {
	c.U32("key", &n.Key)
	layoutList(c, "entries", &n.Entries, 16, (*SoundEntry).layout)
	c.Nested(func() { layoutList(c, "children", &n.Children, 12, (*SoundNode).layout) })
}

// A SoundEntry is a Wave and how to play it.
type SoundEntry struct {
	WaveID                        uint32
	Priority, Probability, Volume float32
}

func (e *SoundEntry) layout(c *codec.Codec) {
	c.U32("waveId", &e.WaveID)
	c.F32("priority", &e.Priority)
	c.F32("probability", &e.Probability)
	c.F32("volume", &e.Volume)
}
