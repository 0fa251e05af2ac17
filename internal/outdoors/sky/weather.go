package sky

import "acdream/dat"

// weather returns the day group of c's day, or nil if the Region has none.
func weather(region *dat.RegionDesc, c Clock) *dat.DayGroup {
	groups := region.Sky.DayGroups
	if len(groups) == 0 {
		return nil
	}
	hash := 1782775218*uint32(c.Day) - 1967253934
	return &groups[uint64(len(groups))*uint64(hash)>>32]
}

// span is a time of day between two keyframes. After the last comes the first,
// at midnight.
type span struct {
	keyframes []dat.SkyTime // not empty
	index     int           // of the earlier one
	progress  float32       // 0 to 1
}

func spanAt(keyframes []dat.SkyTime, t float32) span {
	s := span{keyframes: keyframes}
	for i := range keyframes {
		if keyframes[i].Begin <= t {
			s.index = i
		}
	}
	begin, end := s.from().Begin, float32(1)
	if s.index+1 < len(keyframes) {
		end = s.to().Begin
	}
	if t > begin && end > begin {
		s.progress = min((t-begin)/(end-begin), 1)
	}
	return s
}

func (s span) from() *dat.SkyTime { return &s.keyframes[s.index] }
func (s span) to() *dat.SkyTime   { return &s.keyframes[(s.index+1)%len(s.keyframes)] }

// previous returns the end of the span before s.
func (s span) previous() span {
	return span{s.keyframes, (s.index + len(s.keyframes) - 1) % len(s.keyframes), 1}
}

func (s span) mix(from, to float32) float32 { return from + (to-from)*s.progress }
