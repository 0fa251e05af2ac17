package worldmap

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/messages/play"
)

const mapMetres = land.Blocks * land.BlockSize

// sheet is the piece of a map that shows. Its places are metres east and north
// of a landblock's corner: the dungeon's, or the first of the world.
type sheet struct {
	block   land.Block
	dungeon bool
	centre  mgl32.Vec2
	spanM   float32 // across the shorter side
	follows bool    // it keeps the player in the middle

	area image.Rectangle
}

func worldSheet() sheet { return sheet{spanM: mapMetres, follows: true} }

func dungeonSheet(block land.Block) sheet {
	return sheet{block: block, dungeon: true, spanM: 80, follows: true}
}

func (s *sheet) perMetre() float32 { return float32(max(1, min(s.area.Dx(), s.area.Dy()))) / s.spanM }

func (s *sheet) middle() mgl32.Vec2 { return vec(s.area.Min.Add(s.area.Max)).Mul(0.5) }

func (s *sheet) metres(p land.Position) mgl32.Vec2 { return p.OriginFrom(s.block).Vec2() }

func (s *sheet) pixel(metres mgl32.Vec2) mgl32.Vec2 {
	way := metres.Sub(s.centre).Mul(s.perMetre())
	return s.middle().Add(mgl32.Vec2{way[0], -way[1]})
}

func (s *sheet) under(pixel image.Point) (metres mgl32.Vec2) {
	way := vec(pixel).Sub(s.middle()).Mul(1 / s.perMetre())
	return s.centre.Add(mgl32.Vec2{way[0], -way[1]})
}

// zoom keeps what is under a pixel where it is.
func (s *sheet) zoom(factor float32, pixel image.Point) {
	least, most := float32(600), float32(mapMetres)
	if s.dungeon {
		least, most = 20, 800
	}
	before := s.under(pixel)
	s.spanM = mgl32.Clamp(s.spanM/factor, least, most)
	s.centre = s.centre.Add(before.Sub(s.under(pixel)))
}

// settle follows the player, and shows no more of what is beyond the world's edge than it must.
func (s *sheet) settle(here land.Position) {
	if s.follows {
		s.centre = s.metres(here)
	}
	if s.dungeon {
		return
	}
	for axis, px := range vec(s.area.Size()) {
		half := min(px/s.perMetre(), mapMetres) / 2
		s.centre[axis] = mgl32.Clamp(s.centre[axis], half, mapMetres-half)
	}
}

// holds reports whether a position belongs on this sheet. Of a room that is not
// in the player's landblock, nothing says whether it is under the sky.
func (s *sheet) holds(p, here land.Position) bool {
	if s.dungeon {
		return p.Indoors() && p.Block() == s.block
	}
	return p.Cell != 0 && (!p.Indoors() || p.Block() == here.Block())
}

// position returns the place under a pixel: outdoors at no height, or in a dungeon on the player's level.
func (s *sheet) position(pixel image.Point, here land.Position) (p land.Position, onMap bool) {
	p = land.Position{Cell: 1, Origin: s.under(pixel).Vec3(0), Rotation: mgl32.QuatIdent()}
	if s.dungeon {
		p.Cell = here.Cell
		p.Origin[2] = here.Origin[2]
	}
	return p.Normalize()
}

func vec(p image.Point) mgl32.Vec2 { return mgl32.Vec2{float32(p.X), float32(p.Y)} }

func point(v mgl32.Vec2) image.Point { return image.Pt(int(v[0]+0.5), int(v[1]+0.5)) }

func positionOf(p play.Position) land.Position {
	return land.Position{Cell: p.Cell, Origin: mgl32.Vec3{p.X, p.Y, p.Z}, Rotation: mgl32.QuatIdent()}
}

// pointing is the way on the screen of a heading, with north up.
func pointing(heading, length float32) mgl32.Vec2 {
	way := land.HeadingQuat(heading).Rotate(mgl32.Vec3{0, length, 0})
	return mgl32.Vec2{way[0], -way[1]}
}
