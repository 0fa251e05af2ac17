package play

// Icon says how a small picture is put together from the data files. The zero
// value is no picture.
type Icon struct {
	Style IconStyle
	Image uint32 // the id of the picture itself

	// For an item: pictures that go over and under it, and the game's bits for
	// its type and its effects, which choose the background and the outline.
	Overlay, Underlay uint32
	ItemType, Effects uint32

	// For a spell: the power of its scarab, and its flags in the spell table.
	Power, SpellFlags uint32
}

// IconStyle says which fields of an [Icon] count.
type IconStyle uint8

// The styles.
const (
	PlainIcon     IconStyle = iota // the image as it is
	ItemIcon                       // on its type's background
	DraggedIcon                    // an item with no background
	SpellIcon                      // on its power's background
	ComponentIcon                  // with a black outline
)
