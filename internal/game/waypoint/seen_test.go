package waypoint

import (
	"slices"
	"testing"

	"acdream/internal/outdoors/land"
)

func TestEachLandblockKeepsItsRoomsUpToALimit(t *testing.T) {
	var e explored
	for _, step := range []struct {
		cell    uint32
		changed bool
		want    []uint32
	}{
		{0x01900105, true, []uint32{0x01900105}},
		{0x01900101, true, []uint32{0x01900101, 0x01900105}},
		{0x01900105, false, []uint32{0x01900101, 0x01900105}},
		{0xA9B40019, true, nil},
		{0xA9B4001A, false, nil},
		{0x01900101, true, []uint32{0x01900101, 0x01900105}},
	} {
		if changed := e.enter(land.Position{Cell: step.cell}); changed != step.changed || !slices.Equal(e.here(), step.want) {
			t.Errorf("in %08X the rooms are %08X, changed: %v", step.cell, e.here(), changed)
		}
	}
	for block := range uint32(2 * maxLandblocks) {
		e.enter(land.Position{Cell: block<<16 | 0x100})
	}
	if len(e.blocks) != maxLandblocks {
		t.Errorf("it keeps %d landblocks", len(e.blocks))
	}
}
