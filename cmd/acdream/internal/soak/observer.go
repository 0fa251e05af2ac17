package soak

import (
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/render"
)

// chatPatience is how long a line may take to come back before it counts as lost.
const chatPatience = time.Minute

// observer watches the messages and the frames, and keeps what the player would
// have noticed. Its methods are safe for concurrent use.
type observer struct {
	mu       sync.Mutex
	world    messages.WorldSnapshot // the last that render had
	frame    render.Report          // the last
	drawn    uint64                 // the arrival that this frame was of
	recovery recovery
	ruined   bool

	lines    map[string]*outgoing
	said     []*outgoing
	lastSaid time.Time
	lastRead uint64 // the number of a line of chat
	walkedM  float64
}

// outgoing is the fate of a line that was typed.
type outgoing struct {
	hit   atomic.Bool // its own handling panicked
	left  atomic.Bool // session has had it
	heard int
}

func newObserver() *observer { return &observer{lines: map[string]*outgoing{}} }

// expect starts to follow a line.
func (w *observer) expect(line string) *outgoing {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.lines[line] = new(outgoing)
	return w.lines[line]
}

// nextLine returns something to say, which must be heard exactly once.
func (w *observer) nextLine() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	line, fate := "line "+strconv.Itoa(len(w.said)), new(outgoing)
	w.lines[line] = fate
	w.said = append(w.said, fate)
	w.lastSaid = time.Now()
	return line
}

// textOf returns the line that a message carries, if any.
func textOf(m messages.Message) string {
	switch m := m.(type) {
	case messages.Typed:
		return m.Line
	case messages.SendMessage:
		if talk, ok := msg.Body(m.Message).(*msg.Talk); ok {
			return talk.Text
		}
	case messages.ServerMessage:
		if speech, ok := m.Message.(*msg.Speech); ok {
			return speech.Text
		}
	}
	return ""
}

// panicked takes a message that is about to panic. One that has been sent is no excuse for a lost line.
func (w *observer) panicked(at target, m messages.Message) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if line := w.lines[textOf(m)]; line != nil && !at.sending {
		line.hit.Store(true)
	}
	w.recovery.panicked(string(at.role) + " " + at.label())
}

// see takes a message that is about to be handled.
func (w *observer) see(_ messages.Address, m messages.Message) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch m := m.(type) {
	case messages.SendMessage:
		if line := w.lines[textOf(m)]; line != nil {
			line.left.Store(true)
		}
	case messages.Snapshot:
		w.read(m.Chat)
		if was := w.world.Position; m.Arrival == w.world.Arrival && was.Cell != 0 && m.Position.Cell != 0 {
			w.walkedM += float64(m.Position.OriginFrom(was.Block()).Sub(was.Origin).Len())
		}
		w.world = *m.WorldSnapshot
		if w.away() {
			w.recovery.excuse()
		}
	}
}

func (w *observer) read(lines []play.Line) {
	for _, l := range lines {
		if l.Number <= w.lastRead {
			continue
		}
		w.lastRead = l.Number
		if line := w.lines[l.Text]; line != nil {
			line.heard++
		}
	}
}

// away reports whether there is a reason other than a panic for a broken picture.
func (w *observer) away() bool {
	return w.ruined || w.world.PortalSpace || w.world.Link.Phase != messages.InWorld
}

// shown takes a frame, and reports whether it was whole.
func (w *observer) shown(frame *render.Report) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.frame = *frame
	w.drawn = w.world.Arrival
	switch {
	case w.away():
		w.recovery.excuse()
	case frame.Whole && frame.Player:
		w.recovery.whole()
	default:
		w.recovery.broken()
	}
	return frame.Whole && frame.Player || frame.Settled
}

// setRuined says whether the picture cannot be whole, whatever the actors do.
func (w *observer) setRuined(ruined bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ruined = ruined
}

func (w *observer) arrival() uint64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.world.Arrival
}

// arrivedAfter returns a test for the player being on screen at a later arrival.
func (w *observer) arrivedAfter(arrival uint64) func() bool {
	return func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		return w.drawn > arrival && !w.world.PortalSpace && w.world.Link.Phase == messages.InWorld &&
			(w.frame.Whole && w.frame.Player || w.ruined && w.frame.Settled)
	}
}

// settledWith returns a test for a complete view with so many figures.
func (w *observer) settledWith(figures int) func() bool {
	return func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		return w.frame.Settled && w.frame.Figures > figures
	}
}

func (w *observer) loggedOff() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.world.Link.Phase == messages.LoggedOff
}

// chatSettled reports whether no more lines are to be expected. They come in
// order, so it is enough that the last one that could come has.
func (w *observer) chatSettled() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := len(w.said) - 1; i >= 0 && w.said[i].heard == 0; i-- {
		if !w.said[i].hit.Load() {
			return time.Since(w.lastSaid) > chatPatience
		}
	}
	return true
}

func (w *observer) tally(r *Result) {
	w.mu.Lock()
	defer w.mu.Unlock()
	r.Connections = w.world.Link.Connection
	r.WalkedMetres = w.walkedM
	r.Recovery = w.recovery.figures()
	r.Chat.Said = len(w.said)
	for _, line := range w.said {
		switch {
		case line.heard == 1:
		case line.hit.Load():
			r.Chat.Panicked++
		case line.heard == 0:
			r.Chat.Lost++
		default:
			r.Chat.Doubled++
		}
	}
}
