package hud

import "acdream/messages/play"

// trustFrames is how long a verdict stands before it is looked at again.
const trustFrames = 6

// sight finds out whose names walls and hills hide. A look costs a sweep through
// the world's solids, so names take turns, at most one in a frame.
type sight struct {
	verdicts map[play.GUID]verdict
	frame    uint64
}

type verdict struct {
	clear         bool
	judged, asked uint64 // frames
}

// review looks again at the name that has waited longest, and forgets those that have gone.
func (s *sight) review(scene *Scene, names []name) {
	s.frame++
	var due *name
	oldest := max(s.frame, trustFrames+1) - trustFrames
	for i := range names {
		v := s.verdicts[names[i].GUID]
		v.asked = s.frame
		s.verdicts[names[i].GUID] = v
		if v.judged < oldest {
			due = &names[i]
			oldest = v.judged
		}
	}
	if due != nil {
		s.verdicts[due.GUID] = verdict{scene.reaches(due.head.world), s.frame, s.frame}
	}
	for guid, v := range s.verdicts {
		if v.asked != s.frame {
			delete(s.verdicts, guid)
		}
	}
}
