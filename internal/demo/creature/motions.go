package creature

import (
	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

const (
	framesPerSecond = 30
	linkFrames      = 5
	turnRate        = 1.5 // radians a second
	// fromIdleOnly is the cycle flag that makes a command a modifier while the body is doing anything else.
	fromIdleOnly = 2
)

// A move is an animation as a function of its phase, from 0 to 1.
type move struct {
	frames int
	speed  float32 // forward, in m/s
	pose   func(phase float32) pose
}

type action struct {
	command anim.Command
	move
}

// A repertoire is all that a body can do.
type repertoire struct {
	ready, walk, run, sidestep, turn, fall move
	actions                                []action
}

func ease(t float32) float32 { return paint.Smooth(0, 1, t) }

// animate adds a move. As in the game, forward travel is in the position frames.
func (s studio) animate(m move) dat.MotionData {
	a := s.Animation(m.frames, func(frame int) []dat.Frame { return m.pose(float32(frame) / float32(m.frames)).frames() })
	if m.speed != 0 && m.frames > linkFrames { // a foot comes down at each half of a cycle
		footstep := []dat.Hook{{Type: dat.HookSoundTable, SoundType: cast.SoundFootstep}}
		a.PartFrames[0].Hooks, a.PartFrames[m.frames/2].Hooks = footstep, footstep
	}
	if m.speed != 0 {
		a.Flags |= dat.AnimationHasPosFrames
		for range m.frames {
			a.PosFrames = append(a.PosFrames, kit.Frame(0, m.speed/framesPerSecond, 0, 0))
		}
	}
	return dat.MotionData{Anims: []dat.AnimData{{AnimID: a.ID, HighFrame: -1, Framerate: framesPerSecond}}}
}

// link blends from the start of one move to the start of another.
func link(from, to action) move {
	// These carry the person as far as the game's human goes after a key is let go.
	frames := linkFrames
	switch [2]anim.Command{from.command, to.command} {
	case [2]anim.Command{anim.WalkForward, anim.Ready}, [2]anim.Command{anim.Ready, anim.WalkForward}:
		frames = 9
	case [2]anim.Command{anim.RunForward, anim.Ready}:
		frames = 12
	}
	return move{frames, (from.speed + to.speed) / 2, func(phase float32) pose {
		return from.pose(0).toward(to.pose(0), ease(phase+0.5/float32(frames)))
	}}
}

type motions = dat.Map[uint32, dat.MotionData]

func with(m motions, key uint32, data dat.MotionData) motions {
	return append(m, dat.Pair[uint32, dat.MotionData]{Key: key, Value: data})
}

func (s studio) motionTable(id uint32, r repertoire) {
	key := func(c anim.Command) uint32 { return dat.MotionKey(uint32(anim.NonCombat), uint32(c)) }
	table := &dat.MotionTable{
		DefaultStyle:  uint32(anim.NonCombat),
		StyleDefaults: dat.Map[uint32, uint32]{{Key: uint32(anim.NonCombat), Value: uint32(anim.Ready)}},
	}
	lasting := []action{{anim.Ready, r.ready}, {anim.WalkForward, r.walk}, {anim.RunForward, r.run}, {anim.Falling, r.fall}}
	for _, from := range lasting {
		table.Cycles = with(table.Cycles, key(from.command), s.animate(from.move))
		var links motions
		for _, to := range lasting {
			if to.command != from.command {
				links = with(links, uint32(to.command), s.animate(link(from, to)))
			}
		}
		if from.command == anim.Ready {
			for _, a := range r.actions {
				links = with(links, uint32(a.command), s.animate(a.move))
			}
		}
		table.Links = append(table.Links, dat.Pair[uint32, dat.Link]{Key: key(from.command), Value: dat.Link{Motions: links}})
	}

	steer := func(command anim.Command, m move, data dat.MotionData) {
		table.Modifiers = with(table.Modifiers, key(command), data)
		data.Bitfield, data.Anims = fromIdleOnly, s.animate(m).Anims
		table.Cycles = with(table.Cycles, key(command), data)
	}
	steer(anim.SideStepRight, r.sidestep, dat.MotionData{Flags: dat.MotionHasVelocity, Velocity: vec{sidestepSpeed, 0, 0}})
	steer(anim.TurnRight, r.turn, dat.MotionData{Flags: dat.MotionHasOmega, Omega: vec{0, 0, -turnRate}})
	s.Put(id, table)
}
