package scene

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"acdream/internal/asset/model"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

// lastOpaque is the last of the blends that write depth.
const lastOpaque = model.Cutout

// smallMeshM is the radius under which a mesh hides too little to be worth drawing before the ground.
const smallMeshM = 1

// batcher gathers instances by mesh. Each is written once, into its mesh's own
// slice, and the steps point there.
type batcher struct {
	touched []*store.Mesh
	flushed int // those of touched before it are in steps already
}

func (b *batcher) reset() {
	for _, mesh := range b.touched {
		for kinds := mesh.Kinds; kinds != 0; kinds &= kinds - 1 {
			batch := &mesh.Batches[bits.TrailingZeros8(kinds)]
			batch.Instances, batch.Styles, batch.Drawn = batch.Instances[:0], batch.Styles[:0], 0
		}
		mesh.Kinds = 0
	}
	clear(b.touched)
	b.touched, b.flushed = b.touched[:0], 0
}

// kindOf returns the batch for an instance with no style.
func kindOf(opacity uint8) store.BatchKind {
	if opacity < math.MaxUint8 {
		return store.SeeThrough
	}
	return 0
}

// addStyle keeps the style of the instance that is added next, and returns its batch.
func addStyle(mesh *store.Mesh, kind store.BatchKind, style *gpu.Style) store.BatchKind {
	batch := &mesh.Batches[kind|store.Styled]
	batch.Styles = append(batch.Styles, *style)
	return kind | store.Styled
}

// add returns a new instance, for the caller to fill in.
func (b *batcher) add(mesh *store.Mesh, kind store.BatchKind) *gpu.Instance {
	batch := &mesh.Batches[kind]
	n := len(batch.Instances)
	if n == batch.Drawn {
		b.touched = append(b.touched, mesh)
		mesh.Kinds |= 1 << kind
	}
	// Unlike slices.Grow, append lets this be inlined.
	batch.Instances = append(batch.Instances, gpu.Instance{})
	return &batch.Instances[n]
}

// meshSteps is one flush of a batcher. Large and small are both opaque.
type meshSteps struct{ large, small, translucent []gpu.Step }

func (m *meshSteps) appendOpaque(steps []gpu.Step) []gpu.Step {
	return append(append(steps, m.large...), m.small...)
}

// flush makes a step for each run of each mesh that has new instances.
func (b *batcher) flush(steps *meshSteps) {
	large, small, translucent := steps.large[:0], steps.small[:0], steps.translucent[:0]
	meshes := b.touched[b.flushed:]
	// Detailed meshes are the near ones, so this is roughly front to back.
	slices.SortFunc(meshes, func(a, b *store.Mesh) int {
		if a.Indices != b.Indices {
			return b.Indices - a.Indices
		}
		return cmp.Compare(a.Key, b.Key)
	})
	meshes = slices.Compact(meshes)
	b.flushed += len(meshes)
	b.touched = b.touched[:b.flushed]

	for blend := model.Solid; blend <= lastOpaque; blend++ {
		for _, mesh := range meshes {
			if mesh.Radius < smallMeshM {
				small = appendRuns(small, mesh, 0, blend, blend)
			} else {
				large = appendRuns(large, mesh, 0, blend, blend)
			}
		}
	}
	for _, mesh := range slices.Backward(meshes) {
		translucent = appendRuns(translucent, mesh, 0, model.Alpha, model.Add)
		ghosts := len(translucent)
		translucent = appendRuns(translucent, mesh, store.SeeThrough, model.Solid, model.Add)
		for i := range translucent[ghosts:] {
			translucent[ghosts+i].Blend = max(translucent[ghosts+i].Blend, model.Alpha)
		}
		for kinds := mesh.Kinds; kinds != 0; kinds &= kinds - 1 {
			batch := &mesh.Batches[bits.TrailingZeros8(kinds)]
			batch.Drawn = len(batch.Instances)
		}
	}
	*steps = meshSteps{large, small, translucent}
}

// appendRuns adds the new instances of a kind, first those with no style and then those with one.
func appendRuns(steps []gpu.Step, mesh *store.Mesh, kind store.BatchKind, first, last model.Blend) []gpu.Step {
	for ; int(kind) < len(mesh.Batches); kind += store.Styled {
		batch := &mesh.Batches[kind]
		if mesh.Kinds&(1<<kind) == 0 || batch.Drawn == len(batch.Instances) {
			continue
		}
		var styles []gpu.Style
		if kind&store.Styled != 0 {
			styles = batch.Styles[batch.Drawn:]
		}
		for i := range mesh.Runs {
			if r := &mesh.Runs[i]; r.Blend >= first && r.Blend <= last {
				steps = append(steps, gpu.Step{
					Op: gpu.Mesh, Blend: r.Blend, TwoSided: r.TwoSided, Detail: mesh.Detail,
					Spans: r.Span[:], Instances: batch.Instances[batch.Drawn:], Styles: styles,
				})
			}
		}
	}
	return steps
}
