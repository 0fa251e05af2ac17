package model

import (
	"math"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model/internal/mip"
)

// What is smaller than this is a pixel or two by the time that degrade hides it.
const (
	leastPortraitHeightM = 2.5
	leastPortraitAreaM2  = 4
)

// portraitPitches are how far above a model its portrait's two rows look from, in degrees.
var portraitPitches = [2]float32{6, 50}

// Portrait is a model's picture from all round, for an impostor to show in its place.
type Portrait struct {
	// Texture has a row for each of two pitches, and a column for each bearing,
	// clockwise from the view that looks north. A view is as wide as the model's
	// upright cylinder, and as high as that cylinder looks.
	Texture  *Texture
	Bearings int
	// The cylinder.
	Center               mgl32.Vec3
	RadiusM, HalfHeightM float32
	// Last is the last level that is drawn of the large part that degrade hides
	// first, and PartScale that part's scale in z.
	Last      Level
	PartScale float32
	// Color and AreaM2 are of its picture from above.
	Color  mgl32.Vec3
	AreaM2 float32
}

// Bytes returns about how much memory p takes.
func (p *Portrait) Bytes() int64 { return int64(unsafe.Sizeof(*p)) + p.Texture.Bytes() }

// Portrait draws a model at full detail, in its rest pose. It returns nil for one too small to need it.
func (j *Job) Portrait(look Look) (*Portrait, error) {
	defer j.letGo(len(j.held))
	key := uint64(hash(look.Key()).add(uint64(kindPortrait)))
	return fetch(j, keyOf(kindPortrait, key), func() (*Portrait, int64, error) {
		defer j.letGo(len(j.held)) // the portrait keeps none of the model
		m, err := j.Model(look)
		if err != nil {
			return nil, 0, err
		}
		pieces, err := j.piecesOf(m)
		if err != nil {
			return nil, 0, err
		}
		p := portray(m, pieces, key, look.Shell)
		if p == nil {
			return nil, 0, nil
		}
		return p, p.Bytes(), nil
	})
}

func portray(m *Model, pieces []piece, key uint64, building bool) *Portrait {
	p := &Portrait{Bearings: 4}
	if p.measure(pieces); !(p.HalfHeightM >= leastPortraitHeightM/2 && p.RadiusM > 0 && p.RadiusM < maxCoordinate) {
		return nil
	}
	p.findLast(m)
	size := max(p.RadiusM, p.HalfHeightM)
	cell := 32
	switch {
	case size < 4:
		cell = 16
	case size > 16:
		cell = 64
	}
	if building || !leafy(pieces) {
		p.Bearings = 8
	}

	sheet := mip.Image{Width: cell * p.Bearings, Height: cell * len(portraitPitches)}
	sheet.Pix = make([]byte, 4*sheet.Width*sheet.Height)
	e := newEasel(cell)
	var largest float32
	for row, pitch := range portraitPitches {
		for column := range p.Bearings {
			view := p.view(360*float32(column)/float32(p.Bearings), pitch)
			e.draw(pieces, &view)
			color, share := e.copyTo(sheet, column*cell, row*cell)
			area := share * 4 * p.RadiusM * view.halfHeightM
			largest = max(largest, area)
			if row > 0 {
				p.Color = p.Color.Add(color.Mul(1 / float32(p.Bearings)))
				p.AreaM2 += area / float32(p.Bearings)
			}
		}
	}
	if largest < leastPortraitAreaM2 {
		return nil
	}
	p.Texture = &Texture{Key: key}
	p.Texture.Width, p.Texture.Height, p.Texture.Levels = mip.Slot(sheet, mip.Style{Holes: true, Cutoff: 0x80})
	return p
}

// leafy reports whether most of a model is cut out, as a tree is. That looks much the same from every side.
func leafy(pieces []piece) bool {
	var balance int32
	for _, piece := range pieces {
		for _, run := range piece.skin.Mesh.Runs {
			if run.Blend == Cutout {
				balance += 2 * run.Count
			} else {
				balance -= run.Count
			}
		}
	}
	return balance > 0
}

// measure finds the cylinder.
func (p *Portrait) measure(pieces []piece) {
	const far = math.MaxFloat32
	low, high := mgl32.Vec3{far, far, far}, mgl32.Vec3{-far, -far, -far}
	for point := range pointsOf(pieces) {
		for axis, c := range point {
			low[axis], high[axis] = min(low[axis], c), max(high[axis], c)
		}
	}
	p.Center = low.Add(high).Mul(0.5)
	for point := range pointsOf(pieces) {
		p.RadiusM = max(p.RadiusM, point.Sub(p.Center).Vec2().Len())
	}
	// Filtering must find nothing at a view's edge, or it would show in the next.
	const margin = 1.06
	p.RadiusM *= margin
	p.HalfHeightM = (high[2] - low[2]) / 2 * margin
}

// findLast picks the part whose vanishing would leave a gap first.
func (p *Portrait) findLast(m *Model) {
	p.Last, p.PartScale = Level{Min: maxCoordinate, Ideal: maxCoordinate, Max: maxCoordinate}, 1
	var largest float32
	for _, part := range m.Parts {
		largest = max(largest, part.Shape.Bounds.Radius*part.Scale.Len())
	}
	for _, part := range m.Parts {
		levels := part.Shape.Levels
		last := len(levels) - 1
		for last >= 0 && levels[last].Skin == nil {
			last--
		}
		if last < 0 || last == len(levels)-1 || part.Shape.Bounds.Radius*part.Scale.Len() < largest/2 || !(part.Scale[2] > 0) {
			continue
		}
		if l := levels[last]; l.Max*part.Scale[2] < p.Last.Max*p.PartScale {
			p.Last, p.PartScale = Level{Min: l.Min, Ideal: l.Ideal, Max: l.Max}, part.Scale[2]
		}
	}
}

func (p *Portrait) view(bearingDeg, pitchDeg float32) sitting {
	sinB, cosB := math.Sincos(float64(mgl32.DegToRad(bearingDeg)))
	sinP, cosP := math.Sincos(float64(mgl32.DegToRad(pitchDeg)))
	right := mgl32.Vec3{float32(cosB), float32(-sinB), 0}
	ahead := mgl32.Vec3{float32(sinB * cosP), float32(cosB * cosP), float32(-sinP)}
	return sitting{
		center: p.Center, right: right, up: right.Cross(ahead), ahead: ahead,
		halfWidthM: p.RadiusM, halfHeightM: p.HalfHeightM*float32(cosP) + p.RadiusM*float32(sinP),
	}
}
