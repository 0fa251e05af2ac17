package opengl

import (
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// timer measures the GPU's time for each frame. It reads a result some frames
// later, and only if it is there, so it never waits.
type timer struct {
	trusted bool
	running bool
	queries [4]uint32
	frames  int
	ready   int32
	nanos   uint64
}

func (t *timer) init(trusted bool) {
	t.trusted = trusted
	gl.GenQueries(int32(len(t.queries)), &t.queries[0])
}

func (t *timer) begin() {
	if !t.trusted {
		return
	}
	t.end() // of a frame that a panic cut short
	query := t.queries[t.frames%len(t.queries)]
	if t.frames >= len(t.queries) {
		if gl.GetQueryObjectiv(query, gl.QUERY_RESULT_AVAILABLE, &t.ready); t.ready != 0 {
			gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, &t.nanos)
		}
	}
	gl.BeginQuery(gl.TIME_ELAPSED, query)
	t.running = true
}

func (t *timer) end() {
	if t.running {
		t.running = false
		gl.EndQuery(gl.TIME_ELAPSED)
		t.frames++
	}
}

func (d *device) Time() time.Duration { return time.Duration(d.timer.nanos) }
