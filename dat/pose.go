package dat

import "acdream/dat/internal/codec"

// A PoseTable says what a word between stars in chat, such as *wave*, does.
type PoseTable struct {
	ID     uint32
	Poses  TextTable[string] // from the word to the name of a motion
	Emotes TextTable[Emote]  // by the name of the motion
}

func (r *PoseTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutTextTable(c, "poses", &r.Poses, 4, (*codec.Codec).Text)
	layoutTextTable(c, "emotes", &r.Emotes, 8, structure((*Emote).layout))
}

// An Emote is what is said of a pose, to the one who strikes it and to the others.
type Emote struct{ Own, Other string }

func (e *Emote) layout(c *codec.Codec) {
	c.Text("own", &e.Own)
	c.Text("other", &e.Other)
}
