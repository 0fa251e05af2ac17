package bench

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/messages"
	"acdream/render"
)

// still measures a camera that stays where it is.
func (r *Run) still(usual time.Duration) Figures {
	return r.stillFor(cmp.Or(r.Duration, usual))
}

func (r *Run) stillFor(d time.Duration) Figures {
	r.settle()
	r.hold(0) // lets buffers grow to the view
	return r.measure(func() { r.hold(d) })
}

// town faces Fort Tethana, then does so with no degrade, then turns its back.
func town(r *Run) {
	const usual = 5 * time.Second
	view := r.Viewer.Options.Start
	if !r.Placed {
		view = messages.Aim{Position: places.FortFacingTown()}
	}
	r.aim(view)
	r.result.Figures = r.still(usual)
	r.wrapUp()

	options := &r.Viewer.Options
	disabled := options.Disabled
	options.Disabled |= render.Degrade
	degradeOff := r.still(usual)
	options.Disabled = disabled

	view.Position.Rotation = land.HeadingQuat(180).Mul(view.Position.Rotation)
	r.aim(view)
	r.result.Beside = map[string]Figures{"degrade_off": degradeOff, "open_ground": r.still(usual)}
}

// teleport jumps from town to town. Every tenth jump is to the fort, so that
// memory is always compared in the same place, and the heaviest.
func teleport(r *Run) {
	const jumps = 100
	towns := slices.DeleteFunc(land.Towns(), func(t land.Town) bool { return t.Position.Indoors() })
	r.settle()
	r.visitDungeon()
	r.result.Figures = r.measure(func() {
		for jump, start := 1, time.Now(); jump <= jumps && (jump == 1 || r.Duration == 0 || time.Since(start) < r.Duration); jump++ {
			to := towns[jump%len(towns)].Position
			if to.Origin[2] = 0; jump%10 == 0 {
				to = places.FortFacingTown()
			}
			r.aim(messages.Aim{Position: to, Clearance: 10, Jump: true})
			r.settle()
			r.hold(0)
			if jump == 10 {
				tenth := r.memory()
				r.result.AfterTenth = &tenth
			}
		}
	})
	r.wrapUp()
}

// visitDungeon times a first jump into the demo's largest, if the dats have it.
func (r *Run) visitDungeon() {
	arrival := places.DungeonArrival(places.DungeonBlock)
	if _, err := r.Dats.EnvCell(arrival.Cell); err != nil {
		return
	}
	start := time.Now()
	r.aim(messages.Aim{Position: arrival, Jump: true})
	r.await("the dungeon", func(f *render.Report) bool { return f.Settled })
	r.result.DungeonMS = milliseconds(time.Since(start))
}

// horizon looks round from the highest summit, then crosses the map at 2 km a
// second, turning about every two seconds.
func horizon(r *Run) {
	const speed, mapMetres = 2000, land.Blocks * land.BlockSize
	view := r.summit()
	r.result.Beside = map[string]Figures{"summit": r.lookRound(view)}
	r.wrapUp()

	row, _ := land.BlockAt(0, view.Position.Block().Y())
	at := func(seconds float64) messages.Aim {
		heading := float32(90 + 180*(int(seconds/2)%2))
		p := land.Position{Cell: row.Cell(1), Origin: mgl32.Vec3{float32(seconds * speed), 0, 0}, Rotation: looking(heading, -10)}
		return messages.Aim{Position: p, Clearance: 150, Velocity: mgl32.Vec3{speed, 0, 0}}
	}
	r.aim(at(0))
	r.settle()
	r.result.Figures = r.measure(func() {
		for start := time.Now(); time.Since(start) < cmp.Or(r.Duration, mapMetres*time.Second/speed); r.frame() {
			r.aim(at(time.Since(start).Seconds()))
		}
	})
}

// summit returns the view from the map's top, or from where the viewer was placed.
func (r *Run) summit() messages.Aim {
	if r.Placed {
		return r.Viewer.Options.Start
	}
	return messages.Aim{Position: highest(r.Dats), Clearance: 5}
}

// lookRound returns the figures of the most costly of four directions, and the most triangles of any.
func (r *Run) lookRound(view messages.Aim) (worst Figures) {
	const usual = 2 * time.Second
	triangles := 0
	for heading := float32(0); heading < 360; heading += 90 {
		view.Position.Rotation = looking(heading, -5)
		r.aim(view)
		f := r.stillFor(min(cmp.Or(r.Duration, usual), usual))
		triangles = max(triangles, f.TerrainTriangles)
		if f.FrameMS.P50 > worst.FrameMS.P50 {
			worst = f
		}
	}
	worst.TerrainTriangles = triangles
	return worst
}

// highest returns the vertex of the map with the highest height index.
func highest(dats *dat.Set) land.Position {
	top, best := land.Position{Cell: 1}, uint8(0)
	for b := range land.Block(0).Window(land.Blocks) {
		record, err := dats.LandBlock(b.Cell(dat.LandBlockSuffix))
		if err != nil {
			continue
		}
		if index := slices.Max(record.Height[:]); index > best {
			const side = land.BlockCells + 1
			v := slices.Index(record.Height[:], index)
			top, best = land.Position{Cell: b.Cell(1), Origin: mgl32.Vec3{float32(v / side), float32(v % side)}.Mul(land.CellSize)}, index
		}
	}
	return top
}

// crowd has the sandbox put 200 moving people in front of the player.
func crowd(r *Run) {
	const people = 200
	r.goToThePlain()
	r.App.Send(messages.World, messages.Typed{Line: "@crowd " + strconv.Itoa(people)})
	r.await("the crowd", func(f *render.Report) bool { return f.Figures > people })
	r.hold(time.Second)
	r.result.Figures = r.still(10 * time.Second)
	r.wrapUp()
}

// goToThePlain takes the player to where no house hides anybody.
func (r *Run) goToThePlain() {
	r.await("the player", func(f *render.Report) bool { return f.Player && f.Settled })
	plain := places.FortFacingPlain()
	plain.Origin[2] = places.FortGroundM
	r.App.Send(messages.World, messages.Typed{Line: "@teleloc " + plain.String()})
	r.await("the plain", func(f *render.Report) bool { return f.Player && f.Settled && f.Camera.Block().Ring(plain.Block()) <= 1 })
}
