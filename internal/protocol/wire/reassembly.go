package wire

import "bytes"

// Reassembler joins fragments into messages, in whatever order they come. Its
// zero value is ready. It keeps the fragments' data, and sets no limit itself.
type Reassembler struct {
	partial map[uint32]*partialMessage
	bytes   int
}

// partialMessage grows with what has arrived, never with the count it claims.
type partialMessage struct {
	count  uint16
	pieces map[uint16][]byte
}

// heldOverhead is charged for each piece or message held, so that a limit in
// bytes also bounds a flood of empty ones.
const heldOverhead = 128

func heldCost(data []byte) int { return heldOverhead + len(data) }

// Add takes a fragment, and returns its message if that is now whole. A fragment
// that repeats or contradicts an earlier one is ignored.
func (r *Reassembler) Add(f Fragment) (Message, bool) {
	if f.Count == 1 {
		r.drop(f.Sequence)
		return Message{f.Sequence, f.Queue, f.Data}, true
	}
	m := r.partial[f.Sequence]
	if m == nil {
		if r.partial == nil {
			r.partial = map[uint32]*partialMessage{}
		}
		m = &partialMessage{count: f.Count, pieces: map[uint16][]byte{}}
		r.partial[f.Sequence] = m
	}
	if _, repeated := m.pieces[f.Index]; repeated || f.Count != m.count {
		return Message{}, false
	}
	m.pieces[f.Index] = f.Data
	r.bytes += heldCost(f.Data)
	if len(m.pieces) < int(m.count) {
		return Message{}, false
	}
	pieces := make([][]byte, m.count)
	for i, data := range m.pieces {
		pieces[i] = data
	}
	r.drop(f.Sequence)
	return Message{f.Sequence, f.Queue, bytes.Join(pieces, nil)}, true
}

// Bytes returns the memory that unfinished messages hold.
func (r *Reassembler) Bytes() int { return r.bytes }

func (r *Reassembler) drop(sequence uint32) {
	if m := r.partial[sequence]; m != nil {
		for _, data := range m.pieces {
			r.bytes -= heldCost(data)
		}
		delete(r.partial, sequence)
	}
}

// messageQueue hands out whole messages in the order of their numbers.
type messageQueue struct {
	Reassembler
	next       uint32 // the number of the message to hand out next
	whole      map[uint32]Message
	wholeBytes int
}

func (q *messageQueue) add(f Fragment) {
	if _, have := q.whole[f.Sequence]; have || f.Sequence < q.next {
		return
	}
	if m, ok := q.Add(f); ok {
		q.whole[m.Sequence] = m
		q.wholeBytes += heldCost(m.Data)
	}
}

func (q *messageQueue) held() int { return q.Bytes() + q.wholeBytes }

func (q *messageQueue) ready() bool {
	_, ok := q.whole[q.next]
	return ok
}

// stalled reports whether whole messages wait behind one that is not.
func (q *messageQueue) stalled() bool { return len(q.whole) > 0 && !q.ready() }

func (q *messageQueue) pop() (Message, bool) {
	m, ok := q.whole[q.next]
	if ok {
		delete(q.whole, q.next)
		q.wholeBytes -= heldCost(m.Data)
		q.next++
	}
	return m, ok
}

// skip gives up the messages before the first whole one, and counts them.
func (q *messageQueue) skip() int {
	first := ^uint32(0)
	for sequence := range q.whole {
		first = min(first, sequence)
	}
	for sequence := range q.partial {
		if sequence < first {
			q.drop(sequence)
		}
	}
	skipped := first - q.next
	q.next = first
	return int(skipped)
}
