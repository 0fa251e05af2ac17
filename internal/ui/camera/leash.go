package camera

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

// leashMetres is how far the eye may stray before its Leash moves.
const leashMetres = 1.5

// Leash is a point that the eye drags behind it. Detail is chosen by distance
// from that point, so an eye that hovers at a threshold changes nothing. Unlike
// a memory in each part, it costs nothing, and culling cannot affect it.
type Leash struct{ at land.Position }

// Follow drags the point after a camera and returns it, from the camera's
// landblock. After a jump it starts again at the eye.
func (l *Leash) Follow(c *Camera) mgl32.Vec3 {
	const jumpMetres = 50
	slack := l.at.OriginFrom(c.Block()).Sub(c.Origin)
	switch length := slack.Len(); {
	case l.at.Cell == 0 || !(length < jumpMetres):
		l.at = c.Position()
	case length > leashMetres*1.001:
		l.at = land.Position{Cell: c.Cell, Origin: c.Origin.Add(slack.Mul(leashMetres / length))}
	}
	return l.at.OriginFrom(c.Block())
}
