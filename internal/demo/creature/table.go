package creature

import (
	"slices"

	"acdream/dat"
	"acdream/internal/asset/anim"
)

const (
	turnRate = 1.5 // radians a second
	// fromIdleOnly is the cycle flag that makes a command a modifier while the body is doing anything else.
	fromIdleOnly = 2
	stanceFrames = 12 // to change from one to another
	leaveFrames  = 12 // from a hold back to ready
	ready        = uint32(anim.Ready)
)

type motions = dat.Map[uint32, dat.MotionData]

func with(m motions, key uint32, data dat.MotionData) motions {
	return append(m, dat.Pair[uint32, dat.MotionData]{Key: key, Value: data})
}

// A routine is an action or a hold, animated. An action has only enter.
type routine struct {
	command            uint32
	enter, held, leave clip
}

// A sheet is a stance's share of a motion table, keyed by bare commands so that it serves several styles.
type sheet struct {
	cycles, modifiers motions
	fromReady         motions
	links             dat.Map[uint32, dat.Link] // from all but ready
}

func (s studio) motionTable(id uint32, r repertoire) {
	table := &dat.MotionTable{DefaultStyle: r[0].styles[0]}
	changes := s.stanceChanges(r)
	peaceful := s.routines(r[0])
	for i, st := range r {
		sh := s.gaits(st)
		for _, own := range peaceful {
			sh.add(own.between(changes[i][0], changes[0][i]))
		}
		if i > 0 {
			for _, own := range s.routines(st) {
				sh.add(own)
			}
		}
		for _, style := range st.styles {
			sh.file(table, style, r.changesFrom(style, changes[i]))
		}
	}
	s.Put(id, table)
}

// stanceChanges returns the clip from each stance to each other.
func (s studio) stanceChanges(r repertoire) [][]clip {
	changes := make([][]clip, len(r))
	for i, from := range r {
		changes[i] = make([]clip, len(r))
		for j, to := range r {
			if i > 0 || j > 0 {
				changes[i][j] = s.clip(blend(stanceFrames, from.ready, to.ready))
			}
		}
	}
	return changes
}

// changesFrom returns the links from one style to every other, given its stance's clip to each stance.
func (r repertoire) changesFrom(style uint32, clips []clip) (links motions) {
	for i, to := range r {
		for _, other := range to.styles {
			if other != style {
				links = with(links, other, dat.MotionData{Anims: clips[i]})
			}
		}
	}
	return links
}

func (s studio) routines(st stance) (routines []routine) {
	for _, a := range st.actions {
		for i, c := range s.actionClips(a) {
			routines = append(routines, routine{command: a.commands[i], enter: c})
		}
	}
	for _, h := range st.holds {
		held := still(h.enter.pose(1))
		r := routine{enter: s.clip(h.enter), held: s.clip(held), leave: s.clip(blend(leaveFrames, held, st.ready))}
		for _, r.command = range h.commands {
			routines = append(routines, r)
		}
	}
	return routines
}

// between returns the routine with one clip before it and another after it.
func (r routine) between(before, after clip) routine {
	r.enter = slices.Concat(before, r.enter)
	if r.held == nil {
		r.enter = append(r.enter, after...)
	} else {
		r.leave = slices.Concat(r.leave, after)
	}
	return r
}

// gaits starts a stance's sheet with its ways to stand and move.
func (s studio) gaits(st stance) *sheet {
	type gait struct {
		command anim.Command
		move
	}
	sh := &sheet{}
	lasting := []gait{{anim.Ready, st.ready}, {anim.WalkForward, st.walk}, {anim.RunForward, st.run}, {anim.Falling, st.fall}}
	for _, from := range lasting {
		sh.cycles = with(sh.cycles, uint32(from.command), dat.MotionData{Anims: s.cycle(from.move)})
		var links motions
		for _, to := range lasting {
			if to.command != from.command {
				links = with(links, uint32(to.command), dat.MotionData{Anims: s.clip(blend(linkFrames(from.command, to.command), from.move, to.move))})
			}
		}
		if from.command == anim.Ready {
			sh.fromReady = links
		} else {
			sh.link(uint32(from.command), links)
		}
	}
	steer := func(command anim.Command, m move, data dat.MotionData) {
		sh.modifiers = with(sh.modifiers, uint32(command), data)
		data.Bitfield, data.Anims = fromIdleOnly, s.clip(m)
		sh.cycles = with(sh.cycles, uint32(command), data)
	}
	steer(anim.SideStepRight, st.sidestep, dat.MotionData{Flags: dat.MotionHasVelocity, Velocity: vec{sidestepSpeed, 0, 0}})
	steer(anim.TurnRight, st.turn, dat.MotionData{Flags: dat.MotionHasOmega, Omega: vec{0, 0, -turnRate}})
	return sh
}

// linkFrames carries the person as far as the game's human goes after a key is let go.
func linkFrames(from, to anim.Command) int {
	switch [2]anim.Command{from, to} {
	case [2]anim.Command{anim.WalkForward, anim.Ready}, [2]anim.Command{anim.Ready, anim.WalkForward}:
		return 9
	case [2]anim.Command{anim.RunForward, anim.Ready}:
		return 12
	}
	return 5
}

func (sh *sheet) link(from uint32, to motions) {
	sh.links = append(sh.links, dat.Pair[uint32, dat.Link]{Key: from, Value: dat.Link{Motions: to}})
}

func (sh *sheet) add(r routine) {
	sh.fromReady = with(sh.fromReady, r.command, dat.MotionData{Anims: r.enter})
	if r.held != nil {
		sh.cycles = with(sh.cycles, r.command, dat.MotionData{Anims: r.held})
		sh.link(r.command, with(nil, ready, dat.MotionData{Anims: r.leave}))
	}
}

// file copies the sheet into a table, under one style.
func (sh *sheet) file(table *dat.MotionTable, style uint32, changes motions) {
	table.StyleDefaults = append(table.StyleDefaults, dat.Pair[uint32, uint32]{Key: style, Value: ready})
	table.Cycles = appendStyled(table.Cycles, style, sh.cycles)
	table.Modifiers = appendStyled(table.Modifiers, style, sh.modifiers)
	table.Links = appendStyled(table.Links, style, sh.links)
	table.Links = appendStyled(table.Links, style, dat.Map[uint32, dat.Link]{
		{Key: ready, Value: dat.Link{Motions: slices.Concat(sh.fromReady, changes)}},
	})
}

func appendStyled[V any](to dat.Map[uint32, V], style uint32, from dat.Map[uint32, V]) dat.Map[uint32, V] {
	for _, p := range from {
		p.Key = dat.MotionKey(style, p.Key)
		to = append(to, p)
	}
	return to
}
