package dat

import "acdream/dat/internal/codec"

// An IDMap turns the numbers of an enumeration into ids, and names them.
// [Set.MasterMap] is the one that lists the others.
type IDMap struct {
	ID          uint32
	IDs         Map[uint32, uint32]
	Names       Map[uint32, string]
	ServerIDs   Map[uint32, uint32]
	ServerNames Map[uint32, string]
	Sizes       [4]uint8 // of the game's tables for the four maps
}

func (r *IDMap) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutPackedMap(c, "ids", &r.Sizes[0], &r.IDs, 4, (*codec.Codec).U32)
	layoutPackedMap(c, "names", &r.Sizes[1], &r.Names, 1, (*codec.Codec).PackedText)
	layoutPackedMap(c, "serverIds", &r.Sizes[2], &r.ServerIDs, 4, (*codec.Codec).U32)
	layoutPackedMap(c, "serverNames", &r.Sizes[3], &r.ServerNames, 1, (*codec.Codec).PackedText)
}

// EnumNames names the numbers of an enumeration.
type EnumNames struct {
	ID    uint32
	Base  uint32 // another EnumNames that this one extends
	Size  uint8  // of the game's table for Names
	Names Map[uint32, string]
}

func (r *EnumNames) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("base", &r.Base)
	layoutPackedMap(c, "names", &r.Size, &r.Names, 1, (*codec.Codec).PackedText)
}

// A StringTable is in the language file. It holds texts under the [Hash] of their names.
type StringTable struct {
	ID       uint32
	Language uint32 // 1 is English
	Size     uint8  // of the game's table for Entries
	Entries  Map[uint32, Text]
}

func (r *StringTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("language", &r.Language)
	layoutPackedMap(c, "entries", &r.Size, &r.Entries, 13, structure((*Text).layout))
}

// A Text is an entry of a StringTable.
type Text struct {
	Table     uint32
	Strings   []string
	Variables []uint32
	Flag      uint8
}

func (t *Text) layout(c *codec.Codec) {
	c.U32("table", &t.Table)
	codec.Values(c, "strings", &t.Strings, c.Count32(len(t.Strings)), 1, (*codec.Codec).WideText)
	layoutNumbers(c, "variables", &t.Variables)
	c.Unprinted(func() { c.U8("flag", &t.Flag) })
}
