package effects

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/land"
)

// maxStrideMetres is the most that anything moves in a tick. More is a teleport.
const maxStrideMetres = 20

// Trail is where an object has lately been, so that its particles can stay where
// they were born. It only ever grows at the end, so a copy never changes.
type Trail []mark

type mark struct {
	seconds  float64
	odometer float64    // metres gone
	place    mgl64.Vec3 // from the map's corner
}

func (t Trail) extend(now float64, at land.Position) Trail {
	corner := at.Block().OffsetFrom(0)
	next := mark{seconds: now}
	for i := range next.place {
		next.place[i] = float64(corner[i]) + float64(at.Origin[i])
	}
	if len(t) == 0 {
		return Trail{next}
	}
	last := t[len(t)-1]
	stride := next.place.Sub(last.place).Len()
	switch {
	case stride == 0:
		return t
	case !(stride < maxStrideMetres):
		next.odometer = last.odometer
		return Trail{next}
	case now-last.seconds > 1.5*tickSeconds: // it has stood still until now
		last.seconds = now - tickSeconds
		t = append(t, last)
	}
	next.odometer = last.odometer + stride
	return append(t[max(0, len(t)-maxTrailTicks):], next)
}

func (t Trail) at(seconds float64) mark {
	i, _ := slices.BinarySearchFunc(t, seconds, func(m mark, seconds float64) int { return cmp.Compare(m.seconds, seconds) })
	switch {
	case len(t) == 0:
		return mark{}
	case i == 0:
		return t[0]
	case i == len(t):
		return t[i-1]
	}
	a, b := &t[i-1], &t[i]
	share := (seconds - a.seconds) / (b.seconds - a.seconds)
	return mark{seconds, a.odometer + share*(b.odometer-a.odometer), a.place.Add(b.place.Sub(a.place).Mul(share))}
}

// between returns the way from where the object was at one time to where it was at another.
func (t Trail) between(from, to float64) mgl32.Vec3 {
	way := t.at(to).place.Sub(t.at(from).place)
	return mgl32.Vec3{float32(way[0]), float32(way[1]), float32(way[2])}
}

// Lag bounds how many metres the owner has gone since any of an emitter's living particles was born.
func (s *Emitter) Lag(m *Moment) float32 {
	if s.record.IsParentLocal != 0 || len(m.Trail) == 0 {
		return 0
	}
	return float32(m.Trail.at(m.Seconds).odometer - m.Trail.at(m.Seconds-s.flow.longest).odometer)
}
