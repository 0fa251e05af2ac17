package creature

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

const framesPerSecond = 30

// A move is an animation as a function of its phase, from 0 to 1.
type move struct {
	frames int
	speed  float32 // forward, in m/s
	pose   func(phase float32) pose
}

// An action plays once, from the ready pose and back to it.
type action struct {
	move
	commands []uint32
	repeats  map[uint32]int // how often it plays for some of the commands, faster, if not once
	blow     float32        // the phase at which it strikes; 0 if it does not
}

// A hold is entered, kept until something else is asked for, and then left.
type hold struct {
	enter    move
	commands []uint32
}

// A stance is all that a body can do in some of the game's styles.
type stance struct {
	styles                                 []uint32
	ready, walk, run, sidestep, turn, fall move
	actions                                []action
	holds                                  []hold
}

// A repertoire is a body's stances. The first is peace, whose actions and holds serve in the others too.
type repertoire []stance

func ease(t float32) float32 { return paint.Smooth(0, 1, t) }

// A key is the pose at a phase of a move.
type key struct {
	at   float32
	pose pose
}

// keyed passes through keys from phase 0 to 1. It starts and ends gently, and does not slow in between.
func keyed(frames int, keys ...key) move {
	return move{frames: frames, pose: func(phase float32) pose {
		i := 1
		for i < len(keys)-1 && keys[i].at < phase {
			i++
		}
		t := (phase - keys[i-1].at) / (keys[i].at - keys[i-1].at)
		if i == 1 || i == len(keys)-1 {
			t = ease(t)
		}
		return keys[i-1].pose.toward(keys[i].pose, t)
	}}
}

func still(p pose) move { return move{frames: 1, pose: func(float32) pose { return p }} }

// blend goes from the start of one move to the start of another.
func blend(frames int, from, to move) move {
	start, end := from.pose(0), to.pose(0)
	return move{frames, (from.speed + to.speed) / 2, func(phase float32) pose {
		return start.toward(end, ease(phase+0.5/float32(frames)))
	}}
}

// animate adds a move. As in the game, forward travel is in the position frames.
func (s studio) animate(m move) *dat.Animation {
	a := s.Animation(m.frames, func(frame int) []dat.Frame { return m.pose(float32(frame) / float32(m.frames)).frames() })
	if m.speed != 0 {
		a.Flags |= dat.AnimationHasPosFrames
		for range m.frames {
			a.PosFrames = append(a.PosFrames, kit.Frame(0, m.speed/framesPerSecond, 0, 0))
		}
	}
	return a
}

// A clip is animations that play one after another.
type clip = []dat.AnimData

func whole(a *dat.Animation) clip {
	return clip{{AnimID: a.ID, HighFrame: -1, Framerate: framesPerSecond}}
}

func (s studio) clip(m move) clip { return whole(s.animate(m)) }

// cycle adds a move that loops. If it travels, a foot comes down at each half.
func (s studio) cycle(m move) clip {
	a := s.animate(m)
	if m.speed != 0 {
		footstep := []dat.Hook{{Type: dat.HookSoundTable, SoundType: cast.SoundFootstep}}
		a.PartFrames[0].Hooks, a.PartFrames[m.frames/2].Hooks = footstep, footstep
	}
	return whole(a)
}

// actionClips adds an action, with the hook by which a server times its blow, and returns its clip for each command.
func (s studio) actionClips(a action) []clip {
	const wholeObject, swingFrames = 0xFFFFFFFF, 4
	animation := s.animate(a.move)
	if a.blow > 0 {
		blow := int(a.blow * float32(a.frames))
		animation.PartFrames[blow-swingFrames].Hooks = []dat.Hook{{Type: dat.HookSoundTable, SoundType: cast.SoundSwing}}
		animation.PartFrames[blow].Hooks = []dat.Hook{{
			Type: dat.HookAttack, Direction: 1, PartIndex: wholeObject,
			Left: dat.Vec2{-0.5, 0.87}, Right: dat.Vec2{0.5, 0.87}, Radius: 1.2, Height: 1.2,
		}}
	}
	clips := make([]clip, len(a.commands))
	for i, command := range a.commands {
		repeats := max(a.repeats[command], 1)
		once := whole(animation)[0]
		once.Framerate *= (float32(repeats) + 1) / 2
		for range repeats {
			clips[i] = append(clips[i], once)
		}
	}
	return clips
}

// span returns so many commands from the first.
func span(first uint32, count int) []uint32 {
	commands := make([]uint32, count)
	for i := range commands {
		commands[i] = first + uint32(i)
	}
	return commands
}
