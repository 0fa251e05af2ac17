package geology

import (
	"context"
	"math"
)

const (
	erosionRounds = 4
	// summitMetres is the most that a grid holds. It leaves room for the detail on top.
	summitMetres = 4100
)

// A basin is a field while it is eroded. Every cell of land drains to a lower
// neighbour, so the cells form trees with their roots in the sea.
type basin struct {
	field  *Field
	nodes  []node
	order  []int32 // the land, each cell after the one that it drains to
	around [8]int32
}

type node struct {
	bedrock float32
	height  float32
	area    float32 // the cells that drain through it
	flow    float32 // the rain on all that drains through it, in cells of rain forest
	next    int32   // the cell that it drains to
	donors  uint8   // how many cells drain to it, while the order is found
	kind    nodeKind
	divide  bool // too near the plate's border for a river
}

type nodeKind uint8

const (
	outside nodeKind = iota
	seabed
	undrained
	drained
)

func newBasin(f *Field) *basin {
	w := int32(f.width)
	return &basin{field: f, nodes: make([]node, len(f.cells)), around: [8]int32{1, w, -1, -w, w + 1, w - 1, -w - 1, 1 - w}}
}

func (b *basin) lay(i int, rock *bedrock, margin float64) {
	n := &b.nodes[i]
	n.divide = margin < divideMetres
	n.kind = seabed
	if rock.inland > 0 {
		n.kind = undrained
		// Uneven rock keeps streams from running straight along the grid.
		n.bedrock = float32(rock.height * (1 + 0.16*b.field.detail.white(i)))
	}
}

// erode cuts valleys, and lets each capture the streams beside it, by turns.
func (b *basin) erode(ctx context.Context) error {
	b.flood()
	for round := range erosionRounds {
		if err := ctx.Err(); err != nil {
			return err
		}
		if round > 0 {
			b.reroute()
			b.sort()
		}
		b.accumulate()
		b.incise()
	}
	return nil
}

// flood finds a first way to the sea for every cell. Water rises from the
// coast, always over the lowest ground, so it finds the way out of each hollow too.
func (b *basin) flood() {
	var front lowestFirst
	push := func(i int32) {
		key := b.nodes[i].bedrock
		if b.nodes[i].divide {
			key += 4 * MaxHeight // only when there is no other way
		}
		front.push(key, i)
	}
	for i := range b.nodes {
		if b.nodes[i].kind == seabed && b.touchesLand(int32(i)) {
			push(int32(i))
		}
	}
	for len(front) > 0 {
		i := front.pop()
		for _, offset := range b.around {
			if n := &b.nodes[i+offset]; n.kind == undrained {
				n.kind, n.next = drained, i
				b.order = append(b.order, i+offset)
				push(i + offset)
			}
		}
	}
}

func (b *basin) touchesLand(i int32) bool {
	for _, offset := range b.around {
		if b.nodes[i+offset].kind == undrained {
			return true
		}
	}
	return false
}

func (b *basin) accumulate() {
	for _, i := range b.order {
		wet := float32(b.field.cells[i].wet) / 255
		b.nodes[i].area = 1
		b.nodes[i].flow = 0.1 + 0.9*wet
	}
	for k := len(b.order) - 1; k >= 0; k-- {
		n := &b.nodes[b.order[k]]
		b.nodes[n.next].area += n.area
		b.nodes[n.next].flow += n.flow
	}
}

// incise is one implicit step of the stream power law, by which a stream cuts
// down with its slope and the area that it drains. Hollows fill, to a gentle
// slope, so every cell ends above the one that it drains to.
func (b *basin) incise() {
	for _, i := range b.order {
		n := &b.nodes[i]
		run := float32(1)
		if d := n.next - i; d != 1 && d != -1 && d != b.around[1] && d != b.around[3] {
			run = math.Sqrt2
		}
		root := float32(math.Sqrt(float64(n.area)))
		below := b.nodes[n.next].height
		rugged := float32(b.field.cells[i].rugged) / 255
		cut := (n.bedrock - below) * run / (run + 0.9*n.area + 1.2*root - 1.3)
		filled := (30 + 200*rugged*rugged) * run / (root + 0.15*n.area)
		n.height = below + max(cut, filled, 0.05)
	}
}

// reroute turns each cell's water down its steepest slope.
func (b *basin) reroute() {
	for _, i := range b.order {
		n := &b.nodes[i]
		// A diagonal counts for a random length, or valleys would favour eight directions.
		diagonal := float32(0.72 + 0.22*(b.field.detail+1).white(int(i)))
		var steepest float32
		for k, offset := range b.around {
			to := &b.nodes[i+offset]
			fall := n.height - to.height
			if k >= 4 {
				fall *= diagonal
			}
			if fall > steepest && to.kind != outside && (n.divide || !to.divide) {
				steepest, n.next = fall, i+offset
			}
		}
	}
}

// sort restores the order after rerouting. It walks down from each source
// until it meets a stream that has other sources left.
func (b *basin) sort() {
	const placed = math.MaxUint8
	for _, i := range b.order {
		b.nodes[i].donors = 0
	}
	for _, i := range b.order {
		b.nodes[b.nodes[i].next].donors++
	}
	sorted := make([]int32, len(b.order))
	k := len(sorted)
	for _, i := range b.order {
		for n := &b.nodes[i]; n.kind == drained && n.donors == 0; n = &b.nodes[i] {
			k--
			sorted[k] = i
			n.donors = placed
			i = n.next
			b.nodes[i].donors--
		}
	}
	b.order = sorted
}

// metres is a node's final height. It keeps the nodes' order, and stays below the summit.
func (n *node) metres() float64 {
	h := float64(n.height) / summitMetres
	return summitMetres * h / math.Sqrt(math.Sqrt(1+h*h*h*h))
}

// store writes the heights to the field, and greens the great valleys.
func (b *basin) store() {
	for _, i := range b.order {
		n, c := &b.nodes[i], &b.field.cells[i]
		c.height = uint16(math.Ceil(n.metres() / heightUnit))
		valley := step(0, 18, math.Sqrt(float64(n.flow)))
		c.wet = uint8(mix(float64(c.wet), 255, 0.3*valley))
		c.rugged = uint8(float64(c.rugged) * (1 - 0.6*valley))
	}
}

// lowestFirst is a binary heap of cells. container/heap would box each one.
type lowestFirst []uint64

// push takes a key that is not negative, whose bits therefore sort as it does.
func (h *lowestFirst) push(key float32, cell int32) {
	item := uint64(math.Float32bits(key))<<32 | uint64(cell)
	items := *h
	items = append(items, item)
	i := len(items) - 1
	for ; i > 0 && items[(i-1)/2] > item; i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
	}
	items[i] = item
	*h = items
}

func (h *lowestFirst) pop() int32 {
	items := *h
	lowest, last := items[0], len(items)-1
	i := 0
	for child := 1; child < last; child = 2*i + 1 {
		if items[child+1] < items[child] {
			child++
		}
		if items[child] >= items[last] {
			break
		}
		items[i] = items[child]
		i = child
	}
	items[i] = items[last]
	*h = items[:last]
	return int32(uint32(lowest))
}
