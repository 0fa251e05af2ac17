package anim

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// Player animates one object from its motion table. It belongs to one
// goroutine, and none of its methods allocates.
type Player struct {
	table    *Table
	style    Command
	substate Drive
	sequence Sequence
}

// NewPlayer returns a Player at rest in the table's default stance. With a nil
// table it has no pose and never moves.
func NewPlayer(t *Table) *Player {
	if t == nil {
		t = &Table{}
	}
	p := &Player{table: t, style: t.defaultStyle}
	p.substate = p.idle()
	p.queueCycle()
	return p
}

// Style returns the stance that the object is in or is changing to.
func (p *Player) Style() Command { return p.style }

// Busy reports whether an action, or a change of motion, has yet to be played out.
func (p *Player) Busy() bool { return p.sequence.count > 1 }

// Pose returns the current pose, as in Step.
func (p *Player) Pose() []dat.Frame { return p.sequence.Pose() }

// Step advances the animation by some seconds.
func (p *Player) Step(seconds float32) Step { return p.sequence.Step(seconds) }

// Set makes the object do what s says, after whatever it must finish first.
// Setting the same State again changes nothing, unless Forward is an action,
// which is how servers send some: that plays once for each call. A command that
// the table lacks counts as none.
func (p *Player) Set(s State) {
	p.setStyle(p.table.Resolve(s.Style))
	forward := p.resolve(s.Forward)
	substate := p.idle()
	if forward.Command&classSubstate != 0 && p.table.cycle(p.style, forward.Command) != nil {
		substate = forward
	}
	extras := [...]Drive{p.resolve(s.Sidestep), p.resolve(s.Turn)}
	for _, d := range extras {
		cycle := p.table.cycle(p.style, d.Command)
		if cycle != nil && (!cycle.onlyFromIdle || substate.Command == p.idle().Command) {
			substate = d
		}
	}
	p.setSubstate(substate)
	p.setDrift(extras)
	p.Act(forward)
}

// Act queues an action, such as a wave or an attack, after which the object goes
// back to what it was doing. It reports whether the table has the action.
func (p *Player) Act(action Drive) bool {
	action = p.resolve(action)
	if action.Command&classAction == 0 {
		return false
	}
	idle := p.idle()
	route := []link{p.table.link(p.style, p.substate, action), {}, {}}
	// In reverse, the link found would be the one to idle and not the action.
	if route[0].motion == nil || p.substate.reversed() {
		route[0] = p.table.link(p.style, p.substate, idle)
		route[1] = p.table.link(p.style, idle, action)
		route[2] = p.table.link(p.style, idle, p.substate)
		if route[1].motion == nil {
			return false
		}
	}
	p.dropCycle()
	p.queueLinks(roleAction, p.substate, route...)
	p.queueCycle()
	return true
}

// Settle skips to the lasting motion. It is for an object that is first seen
// in a State, so that a door found open is not seen opening.
func (p *Player) Settle() {
	for p.sequence.count > 1 {
		p.sequence.next()
	}
}

func (p *Player) idle() Drive { return Drive{p.table.idles[p.style], 1} }

func (p *Player) resolve(d Drive) Drive {
	return Drive{p.table.Resolve(d.Command), d.Speed}.canonical()
}

func (p *Player) setStyle(style Command) {
	t := p.table
	if _, ok := t.idles[style]; !ok || style == p.style {
		return
	}
	idle, stance := p.idle(), Drive{style, 1}
	route := []link{t.link(p.style, p.substate, idle), t.link(p.style, idle, stance), {}}
	if route[1].motion == nil {
		route[1] = t.link(p.style, idle, Drive{t.defaultStyle, 1})
		route[2] = t.link(t.defaultStyle, Drive{t.idles[t.defaultStyle], 1}, stance)
	}
	p.style = style
	p.substate = p.idle()
	p.dropCycle()
	p.queueLinks(roleAction, p.substate, route...)
	p.queueCycle()
}

func (p *Player) setSubstate(to Drive) {
	from, s := p.substate, &p.sequence
	p.substate = to
	if to.sameWay(from) {
		for i := s.count - 1; i >= 0 && s.entries[i].role == roleCycle; i-- {
			s.entries[i].speed = to.Speed
		}
		return
	}
	p.dropCycle()
	if !p.dropDetour(to) {
		direct := p.table.link(p.style, from, to)
		if direct.motion != nil && from.reversed() == to.reversed() {
			p.queueLinks(roleLink, to, direct)
		} else {
			idle := p.idle()
			p.queueLinks(roleLink, idle, p.table.link(p.style, from, idle))
			p.queueLinks(roleLink, to, p.table.link(p.style, idle, to))
		}
	}
	p.queueCycle()
}

// setDrift sums the velocity and spin of the substate and of the commands that
// only modify it.
func (p *Player) setDrift(extras [2]Drive) {
	s := &p.sequence
	s.velocity, s.omega = mgl32.Vec3{}, mgl32.Vec3{}
	add := func(m *motion, speed float32) {
		if m != nil {
			s.velocity, s.omega = s.velocity.Add(m.velocity.Mul(speed)), s.omega.Add(m.omega.Mul(speed))
		}
	}
	cycle := p.table.cycle(p.style, p.substate.Command)
	add(cycle, p.substate.Speed)
	if cycle != nil && cycle.refusesModifiers {
		return
	}
	for _, d := range extras {
		if d.Command != p.substate.Command {
			add(p.table.modifier(p.style, d.Command), d.Speed)
		}
	}
}

func (p *Player) dropCycle() {
	s := &p.sequence
	for s.count > 0 && s.entries[s.count-1].role == roleCycle {
		s.count--
	}
}

// dropDetour cuts the queue back to where it already arrives at a substate, if
// it does. Otherwise each tap of a key would add links, and the body would lag
// ever further behind the player.
func (p *Player) dropDetour(to Drive) bool {
	s := &p.sequence
	for i := s.count - 1; i >= 0; i-- {
		if s.entries[i].arrives.sameWay(to) {
			s.count = i + 1
			return true
		}
		if s.entries[i].role != roleLink {
			break
		}
	}
	return false
}

// queueLinks queues a route that ends in a substate.
func (p *Player) queueLinks(r role, arrives Drive, route ...link) {
	s, queued := &p.sequence, false
	for _, l := range route {
		if l.motion == nil {
			continue
		}
		for _, clip := range l.motion.clips {
			// A link that stood still would hold up everything behind it.
			if e := (entry{clip: clip, speed: l.speed, role: r}); e.rate() != 0 {
				s.push(e)
				queued = true
			}
		}
	}
	if queued {
		s.entries[s.count-1].arrives = arrives
	}
}

func (p *Player) queueCycle() {
	if cycle := p.table.cycle(p.style, p.substate.Command); cycle != nil {
		for _, clip := range cycle.clips {
			p.sequence.push(entry{clip: clip, speed: p.substate.Speed, role: roleCycle})
		}
	}
}
