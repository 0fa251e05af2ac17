package interior_test

import (
	"testing"

	"acdream/dat"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

func TestInRange(t *testing.T) {
	const street, nextBlock, farBlock = 0xA9B40001, 0xAAB40001, 0xABB40001
	const hall, cellar, vault, unknown, nextCellar = 0xA9B40100, 0xA9B40101, 0xA9B40102, 0xA9B40103, 0xAAB40101
	rooms := map[uint32]*dat.EnvCell{
		hall:   {Flags: dat.EnvCellSeenOutside, VisibleCells: []uint16{0x101}},
		cellar: {VisibleCells: []uint16{0x100, 0x102}}, vault: {}, nextCellar: {},
	}
	for pair, want := range map[[2]uint32]bool{
		{street, nextBlock}: true, {street, farBlock}: false, {street, hall}: true, {street, cellar}: false,
		{hall, nextBlock}: true, {hall, cellar}: true, {hall, vault}: false, {hall, nextCellar}: false,
		{cellar, street}: false, {cellar, hall}: true, {vault, vault}: true, {vault, unknown}: true, {unknown, vault}: true,
	} {
		got := interior.InRange(land.Position{Cell: pair[0]}, land.Position{Cell: pair[1]}, func(cell uint32) *dat.EnvCell { return rooms[cell] })
		if got != want {
			t.Errorf("%08X from %08X: got %v", pair[1], pair[0], got)
		}
	}
}
