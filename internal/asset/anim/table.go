package anim

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// Bits of dat.MotionData.Bitfield, in a cycle.
const (
	cycleRefusesModifiers = 1
	cycleOnlyFromIdle     = 2
)

// maxDrift bounds the metres or radians a second that a record can ask for.
const maxDrift = 1000

// minLinkSpeed keeps a transition into a crawl from delaying all that follows it.
const minLinkSpeed = 0.25

// motion is a dat.MotionData with its animations loaded.
type motion struct {
	clips            []*Clip
	velocity, omega  mgl32.Vec3
	refusesModifiers bool
	onlyFromIdle     bool
}

type linkKey struct {
	from uint32 // a dat.MotionKey
	to   Command
}

// link is a transition and the speed to play it at. Its motion may be nil.
type link struct {
	motion *motion
	speed  float32
}

// Table is a motion table with all its animations. It is immutable, and one
// serves every creature of a kind.
type Table struct {
	defaultStyle Command
	idles        map[Command]Command // by style
	cycles       map[uint32]*motion  // by dat.MotionKey
	modifiers    map[uint32]*motion
	links        map[linkKey]*motion
	commands     map[Command]Command // by their wireBits
}

// NewTable builds a Table. load returns an animation, or nil for one that cannot
// be read, which is then left out of its motions.
func NewTable(record *dat.MotionTable, load func(id uint32) *dat.Animation) *Table {
	t := &Table{
		defaultStyle: Command(record.DefaultStyle),
		idles:        map[Command]Command{},
		cycles:       map[uint32]*motion{},
		modifiers:    map[uint32]*motion{},
		links:        map[linkKey]*motion{},
		commands:     map[Command]Command{},
	}
	// The keys of cycles and modifiers have lost their class, so it is restored
	// first, and replaced below wherever the table spells a command out.
	for _, c := range record.Cycles {
		t.cycles[c.Key] = newMotion(c.Value, load)
		t.commands[Command(c.Key)&wireBits] |= classSubstate | Command(c.Key)&wireBits
	}
	for _, m := range record.Modifiers {
		t.modifiers[m.Key] = newMotion(m.Value, load)
		t.commands[Command(m.Key)&wireBits] |= classModifier | Command(m.Key)&wireBits
	}
	for _, from := range record.Links {
		for _, to := range from.Value.Motions {
			t.links[linkKey{from.Key, Command(to.Key)}] = newMotion(to.Value, load)
			t.commands[Command(to.Key)&wireBits] = Command(to.Key)
		}
	}
	for _, d := range record.StyleDefaults {
		style, idle := Command(d.Key), Command(d.Value)
		t.idles[style] = idle
		t.commands[style&wireBits], t.commands[idle&wireBits] = style, idle
	}
	return t
}

func newMotion(data dat.MotionData, load func(id uint32) *dat.Animation) *motion {
	m := &motion{
		refusesModifiers: data.Bitfield&cycleRefusesModifiers != 0,
		onlyFromIdle:     data.Bitfield&cycleOnlyFromIdle != 0,
	}
	for axis := range 3 {
		m.velocity[axis] = bounded(data.Velocity[axis], maxDrift)
		m.omega[axis] = bounded(data.Omega[axis], maxDrift)
	}
	for _, a := range data.Anims {
		if clip := NewClip(load(a.AnimID), int(a.LowFrame), int(a.HighFrame), a.Framerate); clip != nil {
			m.clips = append(m.clips, clip)
		}
	}
	return m
}

// Resolve returns the full command for the low 16 bits that a server sends, or
// zero for one that means nothing to t. A full command is returned as it is.
// t may be nil, and then only the commands named in this package are known.
func (t *Table) Resolve(c Command) Command {
	if c == 0 || c&^wireBits != 0 {
		return c
	}
	if full := known(c); full != 0 || t == nil {
		return full
	}
	return t.commands[c]
}

// Idle returns the clip that loops while an object does nothing, or nil.
func (t *Table) Idle() *Clip {
	m := t.cycle(t.defaultStyle, t.idles[t.defaultStyle])
	if m == nil || len(m.clips) == 0 {
		return nil
	}
	return m.clips[len(m.clips)-1]
}

// Bytes returns about how much memory t takes, apart from its animations.
func (t *Table) Bytes() int64 {
	const motionBytes = 160 // with a clip and its places in the maps
	return motionBytes * int64(len(t.cycles)+len(t.modifiers)+len(t.links))
}

func key(style, c Command) uint32 { return dat.MotionKey(uint32(style), uint32(c)) }

func (t *Table) cycle(style, c Command) *motion {
	if c == 0 {
		return nil
	}
	if m := t.cycles[key(style, c)]; m != nil {
		return m
	}
	return t.cycles[key(t.defaultStyle, c)]
}

func (t *Table) modifier(style, c Command) *motion {
	if c == 0 {
		return nil
	}
	if m := t.modifiers[key(style, c)]; m != nil {
		return m
	}
	return t.modifiers[key(0, c)]
}

// link returns the transition between two motions. Tables hold none for motions
// in reverse, which use the opposite transition played backwards.
func (t *Table) link(style Command, from, to Drive) link {
	if from.Command == to.Command {
		return link{}
	}
	// A link keeps pace with whichever end of it is moving.
	pace := to.Speed
	if to.Command == t.idles[style] {
		pace = from.Speed
	}
	pace = max(pace, -pace, minLinkSpeed)

	if from.reversed() || to.reversed() {
		m := t.links[linkKey{key(style, to.Command), from.Command}]
		if m == nil {
			m = t.links[linkKey{key(style, from.Command), t.idles[style]}]
		}
		return link{m, -pace}
	}
	m := t.links[linkKey{key(style, from.Command), to.Command}]
	if m == nil {
		m = t.links[linkKey{key(style, 0), to.Command}]
	}
	return link{m, pace}
}
