package play

// Crafting and tinkering are [UseOn], and the server's question about the chance
// of success is a [Prompt]. [Use] on a salvaging tool begins [Salvaging].

// AddToSalvage puts an item among those to be salvaged. For a pack, it puts there
// all in it that can be.
type AddToSalvage struct{ GUID GUID }

// RemoveFromSalvage takes an item out from among them.
type RemoveFromSalvage struct{ GUID GUID }

// Salvage destroys items for their materials, with a tool that the player has.
type Salvage struct {
	Items []GUID // none means those of [Salvaging]
	Sure  bool   // do not ask first, even if one is worn or rare
}

// StopSalvaging puts the tool away.
type StopSalvaging struct{}

func (AddToSalvage) command()      {}
func (RemoveFromSalvage) command() {}
func (Salvage) command()           {}
func (StopSalvaging) command()     {}

// Salvaged tells what salvaging yielded of one material.
type Salvaged struct {
	Material     uint32 // the game's number
	MaterialName string
	Units        int
	Workmanship  float64
}

func (Salvaged) event() {}

// Salvaging is the items that have been gathered for a salvaging tool.
type Salvaging struct {
	Tool    GUID // 0 if none is in use
	Items   []Scrap
	Working bool // the server has yet to answer
}

// Scrap is an item that is to be salvaged.
type Scrap struct {
	Item
	MaterialName string
}
