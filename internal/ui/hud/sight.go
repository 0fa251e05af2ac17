package hud

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// trustFrames is how long a verdict stands before it is looked at again.
const trustFrames = 6

// sight finds out what walls and hills hide. A look costs a sweep through the
// world's solids, so names take turns, at most one in a frame.
type sight struct {
	boom     physics.Boom
	verdicts map[msg.GUID]verdict
	frame    uint64
}

type verdict struct {
	clear         bool
	judged, asked uint64 // frames
}

// reaches reports whether nothing stands between the camera and a point.
func (s *sight) reaches(f *Frame, to mgl32.Vec3) bool {
	const slackM = 1 // the sweep has a girth, and stops short of a floor or a door's frame
	end := s.boom.Sweep(f.Ground, f.Camera.Position(), mgl32.Vec3{}, to.Sub(f.Camera.Origin))
	return end.OriginFrom(f.Camera.Block()).Sub(to).Len() < slackM
}

// review looks again at the name that has waited longest, and forgets those that have gone.
func (s *sight) review(f *Frame, names []name) {
	s.frame++
	var due *name
	oldest := max(s.frame, trustFrames+1) - trustFrames
	for i := range names {
		v := s.verdicts[names[i].GUID]
		v.asked = s.frame
		if s.verdicts[names[i].GUID] = v; v.judged < oldest {
			due, oldest = &names[i], v.judged
		}
	}
	if due != nil {
		s.verdicts[due.GUID] = verdict{s.reaches(f, due.head.world), s.frame, s.frame}
	}
	for guid, v := range s.verdicts {
		if v.asked != s.frame {
			delete(s.verdicts, guid)
		}
	}
}
