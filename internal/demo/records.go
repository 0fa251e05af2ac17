package demo

import (
	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// put writes the world's records that belong in one kind of file.
func (w world) put(out *dat.Writer, kind dat.Kind) error {
	stored := map[uint32]bool{}
	for _, e := range w.entries {
		if e.File != kind {
			continue
		}
		if err := out.Put(e.ID, e.Record); err != nil {
			return err
		}
		stored[e.ID] = true
	}
	if kind == dat.Portal {
		return putBlanks(out)
	}
	if kind != dat.Cell {
		return nil
	}
	for i := range land.Blocks * land.Blocks {
		block, _ := land.BlockAt(i/land.Blocks, i%land.Blocks)
		record := w.landBlock(block)
		if stored[block.Cell(dat.LandBlockInfoSuffix)] {
			record.HasObjects = 1
		}
		if err := out.Put(block.Cell(dat.LandBlockSuffix), record); err != nil {
			return err
		}
	}
	return nil
}

func (w world) landBlock(block land.Block) *dat.LandBlock {
	const side, typeShift, slotShift = land.BlockCells + 1, 2, 11
	var record dat.LandBlock
	for i := range record.Height {
		v := w.terrain.At(block.X()*land.BlockCells+i/side, block.Y()*land.BlockCells+i%side)
		record.Height[i], record.Terrain[i] = v.Height, uint16(v.Terrain)<<typeShift|uint16(v.Cover)<<slotShift
		if v.Road {
			record.Terrain[i] |= 1
		}
	}
	return &record
}
