package botfile

import "sync"

// MaxHeld lines may wait for one session.
const MaxHeld = 65_536

// Queue holds a session's lines, so that a session that cannot take them holds up
// no other. It has one writer and one reader.
type Queue[T any] struct {
	mu      sync.Mutex
	changed sync.Cond
	held    []T
	closed  bool
}

// NewQueue returns an empty queue.
func NewQueue[T any]() *Queue[T] {
	q := &Queue[T]{}
	q.changed.L = &q.mu
	return q
}

// Put adds a line. With no room it waits if patient, and otherwise reports false,
// as it does once the queue is closed.
func (q *Queue[T]) Put(line T, patient bool) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	for patient && len(q.held) == MaxHeld && !q.closed {
		q.changed.Wait()
	}
	if len(q.held) == MaxHeld || q.closed {
		return false
	}
	q.held = append(q.held, line)
	q.changed.Broadcast()
	return true
}

// Close says that no more will be put.
func (q *Queue[T]) Close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	q.changed.Broadcast()
}

// Next waits for the next line, and reports false when the queue is closed and empty.
func (q *Queue[T]) Next() (line T, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.held) == 0 && !q.closed {
		q.changed.Wait()
	}
	if len(q.held) == 0 {
		return line, false
	}
	line = q.held[0]
	q.held = q.held[1:]
	q.changed.Broadcast()
	return line, true
}
