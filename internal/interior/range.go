package interior

import (
	"slices"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// InRange reports whether a server tells a player in one place of an object in
// another. It goes by the rooms' visibility lists, whichever way the player
// looks. room returns a cell's record, or nil; an unknown room hides nothing.
func InRange(player, object land.Position, room func(cell uint32) *dat.EnvCell) bool {
	if player.Block().Ring(object.Block()) > 1 {
		return false
	}
	var records [2]*dat.EnvCell
	bothOpen := true
	for i, p := range [...]land.Position{player, object} {
		if !p.Indoors() {
			continue
		}
		if records[i] = room(p.Cell); records[i] == nil {
			return true
		}
		bothOpen = bothOpen && records[i].Flags&dat.EnvCellSeenOutside != 0
	}
	if bothOpen || player.Cell == object.Cell {
		return true
	}
	return records[0] != nil && player.Block() == object.Block() && slices.Contains(records[0].VisibleCells, uint16(object.Cell))
}
