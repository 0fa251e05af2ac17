package bundle

import (
	"errors"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
)

// ImpostorLevel is the level of the tiles that impostors load by: 4×4 landblocks.
const ImpostorLevel = 2

// maxImpostorScale is the most that an impostor can be scaled by.
const maxImpostorScale = 15

// Impostors is the trees and buildings of a tile, as pictures in their true places.
type Impostors struct {
	Tile      far.Tile
	Portraits []*model.Portrait // each once
	Placed    []Impostor
	Stands    []Stand
}

// Impostor is one tree or building, from the corner of its landblock.
type Impostor struct {
	Origin            mgl32.Vec3
	Scale, HeadingDeg float32
	Portrait          int32 // in Portraits
}

// Stand is the run of impostors that are in one landblock.
type Stand struct {
	Block        land.Block
	Bounds       geom.Box // from its corner
	First, Count int32
}

// ImpostorsKey names the impostors of a tile of ImpostorLevel.
func ImpostorsKey(t far.Tile) Key { return tileKey(KindImpostors, t) }

// Key implements Bundle.
func (b *Impostors) Key() Key { return ImpostorsKey(b.Tile) }

// Bytes implements Bundle.
func (b *Impostors) Bytes() int64 {
	bytes := int64(len(b.Placed)*int(unsafe.Sizeof(Impostor{})) + len(b.Stands)*int(unsafe.Sizeof(Stand{})))
	for _, p := range b.Portraits {
		bytes += p.Bytes()
	}
	return bytes
}

// impostors leaves out whatever cannot be read. Its landblock reports that, if it is visited.
func (l *load) impostors(t far.Tile) *Impostors {
	const side = 1 << ImpostorLevel
	b := &Impostors{Tile: t}
	places := map[placeKey]int32{} // in Portraits, or -1
	for i := 0; i < side*side && l.ctx.Err() == nil; i++ {
		block, onMap := land.BlockAt(int(t.X)*side+i/side, int(t.Y)*side+i%side)
		if !onMap {
			continue
		}
		stand := Stand{Block: block, Bounds: geom.NoBox(), First: int32(len(b.Placed))}
		for _, s := range l.standingIn(block) {
			key := placeKey{s.ID, s.building >= 0}
			if _, known := places[key]; !known && l.ctx.Err() == nil {
				places[key] = -1
				if p, _ := l.assets.Portrait(model.Look{ID: key.id, Shell: key.shell}); p != nil {
					places[key] = int32(len(b.Portraits))
					b.Portraits = append(b.Portraits, p)
				}
			}
			if place, known := places[key]; known && place >= 0 {
				b.place(&stand, place, &s.Placement)
			}
		}
		if stand.Count > 0 {
			b.Stands = append(b.Stands, stand)
		}
	}
	return b
}

func (l *load) standingIn(block land.Block) []standing {
	record, err := l.landBlock(block)
	if err != nil {
		return nil
	}
	info, err := l.dats.LandBlockInfo(block.Cell(dat.LandBlockInfoSuffix))
	if errors.Is(err, dat.ErrNotFound) {
		info = &dat.LandBlockInfo{}
	} else if err != nil {
		return nil
	}
	return l.outdoors(land.NewTerrain(record, &l.desc.LandDefs.LandHeightTable), info)
}

// place adds an impostor, unless the object leans too far for a picture of it upright.
func (b *Impostors) place(stand *Stand, portrait int32, at *land.Placement) {
	const upright, highestM = 0.9, 2000
	stance := NewStance(dat.Frame{Origin: at.Origin, Rotation: at.Rotation}, at.Scale)
	if !(stance.Rotation.Rotate(mgl32.Vec3{0, 0, 1})[2] > upright && geom.Abs(at.Origin[2]) < highestM && at.Scale > 0 && at.Scale < maxImpostorScale) {
		return
	}
	p := b.Portraits[portrait]
	b.Placed = append(b.Placed, Impostor{at.Origin, at.Scale, land.HeadingOf(stance.Rotation.Rotate(mgl32.Vec3{0, 1, 0})), portrait})
	stand.Count++
	// Its card turns to the camera and is drawn nearer than it is, so it reaches farther than the model.
	stand.Bounds = stand.Bounds.Union(geom.BoxAround(stance.Point(p.Center), at.Scale*(2*p.RadiusM+p.HalfHeightM)))
}
