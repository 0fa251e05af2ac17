// Package bench plays scripted scenarios in a real window, and measures each
// whole frame, from swap to swap.
package bench

import (
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"time"

	"acdream/actors"
	"acdream/dat"
	"acdream/messages"
	"acdream/render"
	"acdream/telemetry"
)

// patience is how long a scenario waits for anything before it fails.
const patience = time.Minute

// Config says what to run, and on what.
type Config struct {
	Scenario string
	// Duration, if not 0, replaces the scenario's own.
	Duration time.Duration
	Launched time.Time
	// Placed says to stay where the viewer starts, and not where the scenario would.
	Placed bool
	// Picture asks for one of the scenario.
	Picture bool

	App    *actors.App
	Viewer *render.Viewer
	Dats   *dat.Set
}

var scenarios = map[string]func(*Run){
	"flight": flight, "town": town, "teleport": teleport, "horizon": horizon, "crowd": crowd, "battle": battle, "planet": tour,
}

// Run is a scenario under way. The scenario is straight-line code in a
// coroutine, which takes its turn on the main thread after each frame.
type Run struct {
	Config
	result Result
	report *render.Report // the latest frame's
	tally  *tally         // nil unless measuring
	err    error

	next  func() (struct{}, bool)
	stop  func()
	yield func(struct{}) bool
}

// abort unwinds a scenario that cannot go on.
type abort struct{ error }

// Start starts a scenario. OnFrame must be called after each frame, and Finish at the end.
func Start(cfg Config) *Run {
	r := &Run{Config: cfg}
	r.result.Scenario, r.result.Renderer = cfg.Scenario, cfg.Viewer.Device.Info().Renderer
	r.next, r.stop = iter.Pull(func(yield func(struct{}) bool) {
		r.yield = yield
		defer func() {
			switch reason := recover().(type) {
			case nil:
			case abort:
				r.err = reason.error
			default:
				panic(reason)
			}
			r.App.Send(messages.App, messages.Quit{})
		}()
		scenarios[r.Scenario](r)
	})
	r.next() // as far as its first wait, so that it places the camera before anything loads
	return r
}

// OnFrame gives the scenario its turn.
func (r *Run) OnFrame(report *render.Report) {
	r.report = report
	r.result.LandblocksLoaded += report.Loaded
	r.result.IncompleteLandblocks += report.Incomplete
	r.result.ResidentLandblocks = max(r.result.ResidentLandblocks, report.Landblocks)
	if r.result.FirstFrameMS == 0 && report.Whole {
		r.result.FirstFrameMS = milliseconds(time.Since(r.Launched))
	}
	if r.result.SettledMS == 0 && report.Settled {
		r.result.SettledMS = milliseconds(time.Since(r.Launched))
	}
	if r.tally != nil {
		r.tally.add(report)
	}
	r.next()
}

// Finish returns the figures, or why there are none.
func (r *Run) Finish() (*Result, error) {
	r.stop()
	r.result.Restarts = r.reading("actors.restarts")
	return &r.result, r.err
}

// reading returns a gauge's or a counter's value.
func (r *Run) reading(name string) int {
	for _, reading := range r.Viewer.Telemetry.AppendReadings(nil) {
		if reading.Name == name {
			return int(reading.Value)
		}
	}
	return 0
}

// frame waits for the next frame.
func (r *Run) frame() *render.Report {
	if !r.yield(struct{}{}) {
		panic(abort{errors.New("the benchmark was stopped before it had finished")})
	}
	if r.report.Disconnected != "" {
		panic(abort{errors.New(r.report.Disconnected)})
	}
	return r.report
}

func (r *Run) await(what string, done func(*render.Report) bool) {
	for start := time.Now(); !done(r.frame()); {
		if time.Since(start) > patience {
			panic(abort{fmt.Errorf("waited %v for %s", patience, what)})
		}
	}
}

// settle waits until nothing is loading and the fade has gone.
func (r *Run) settle() {
	r.await("the view to load", func(f *render.Report) bool { return f.Settled && !f.Fade })
}

// aim moves the camera before the next frame.
func (r *Run) aim(m messages.Aim) { r.Viewer.Handle(m, nil) }

// measure returns the figures of the frames that pass while play runs.
func (r *Run) measure(play func()) Figures {
	r.frame() // takes up whatever came before, such as a collection
	r.tally = &tally{}
	recording := r.Viewer.Meter().Record()
	play()
	recording.Stop()
	figures := r.tally.figures(recording)
	r.tally = nil
	return figures
}

// hold lets frames pass for a time, and at least a few.
func (r *Run) hold(d time.Duration) {
	const fewest = 5
	for n, start := 0, time.Now(); n < fewest || time.Since(start) < d; n++ {
		r.frame()
	}
}

// wrapUp notes the memory in use, and takes the picture if one is wanted.
func (r *Run) wrapUp() {
	r.result.Memory = r.memory()
	if r.Picture {
		r.App.Send(messages.Render, messages.TakePicture{})
		r.await("a picture", func(f *render.Report) bool { return f.Picture != nil })
		r.result.Picture = r.report.Picture
	}
}

func (r *Run) memory() Memory {
	const mb = 1 << 20
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return Memory{
		HeapMB: float64(stats.HeapAlloc) / mb, GPUMB: float64(r.report.GPUBytes) / mb,
		GPUReservedMB: float64(r.Viewer.Device.Info().ReservedBytes) / mb,
	}
}

// tally gathers what the meter does not know.
type tally struct {
	late             int
	terrainTriangles int
	impostors        int
	scheduling       []float64
}

func (t *tally) add(r *render.Report) {
	if !r.Whole && !r.Fade {
		t.late++
	}
	t.terrainTriangles = max(t.terrainTriangles, r.TerrainTriangles)
	t.impostors = max(t.impostors, r.Impostors)
	if r.Scheduling > 0 {
		t.scheduling = append(t.scheduling, milliseconds(r.Scheduling))
	}
}

// figures times only the frames outside the fade: no player sees the others.
func (t *tally) figures(recording *telemetry.Recording) Figures {
	all := len(recording.Frames)
	s := telemetry.Summarize(slices.DeleteFunc(recording.Frames, func(f telemetry.Frame) bool { return f.Fade }))
	f := Figures{
		Frames: all, FrameMS: s.Total, PrepareMS: s.Prepare, UploadMS: s.Phases[telemetry.PhaseUpload], GPUMS: s.GPU,
		Draws: s.Draws, Instances: s.Instances, Impostors: t.impostors, Triangles: s.Triangles, TerrainTriangles: t.terrainTriangles,
		AllocsPerFrame: recording.AllocsPerFrame, VoidFrames: s.VoidFrames, FadeFrames: all - s.Frames, LateFrames: t.late,
		ScheduleMS: telemetry.SpreadOf(t.scheduling), PhaseMS: map[string]telemetry.Spread{},
	}
	for phase := range telemetry.NumPhases {
		f.PhaseMS[phase.String()] = s.Phases[phase]
	}
	return f
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
