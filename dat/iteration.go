package dat

import "acdream/dat/internal/codec"

// An Iteration says which of the game's patches a file holds. A client reports it at login.
type Iteration struct {
	Total int32
	Runs  []IterationRun // one in a complete file
}

// An IterationRun is -Run consecutive iterations, starting at First. If Run is not negative it is
// itself one iteration, and First is not stored. The game stores runs of fewer than three so.
type IterationRun struct {
	Run   int32
	First int32
}

// CompleteIteration returns the record of a file that holds every iteration from 1 to total.
func CompleteIteration(total int32) *Iteration {
	if total == 0 {
		return &Iteration{}
	}
	return &Iteration{Total: total, Runs: []IterationRun{{Run: -total, First: 1}}}
}

func (r *Iteration) layout(c *codec.Codec) {
	c.I32("total", &r.Total)
	codec.StructsToEnd(c, "runs", &r.Runs, 4, (*IterationRun).layout)
	var held int64
	for _, run := range r.Runs {
		held += max(-int64(run.Run), 1)
	}
	if held != int64(r.Total) {
		c.Failf("the runs hold %d iterations, but the total is %d", held, r.Total)
	}
}

func (r *IterationRun) layout(c *codec.Codec) {
	c.I32("run", &r.Run)
	if c.Optional("first", r.Run < 0, r.First != 0) {
		c.I32("first", &r.First)
	}
}
