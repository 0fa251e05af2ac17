package model

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model/internal/mip"
)

// piece is a part at full detail, in its rest pose.
type piece struct {
	skin     *Skin
	mode     Mode
	origin   mgl32.Vec3
	rotation mgl32.Mat3
	scale    mgl32.Mat3
}

func (j *Job) piecesOf(m *Model) (pieces []piece, err error) {
	for i, part := range m.Parts {
		levels := part.Shape.Levels
		if len(levels) == 0 || levels[0].Skin == nil {
			continue
		}
		skin := &Skin{Mesh: levels[0].Skin.Mesh, Materials: slices.Clone(levels[0].Skin.Materials)}
		for n := range skin.Materials {
			if skin.Materials[n].Texture, err = j.Whole(skin.Materials[n].Texture); err != nil {
				return nil, err
			}
		}
		rest := &m.Rest[i]
		pieces = append(pieces, piece{skin, levels[0].Mode, rest.Origin, rest.Rotation.Mat4().Mat3(), mgl32.Diag3(part.Scale)})
	}
	return pieces, nil
}

// pointsOf yields the corners of all that a portrait shows.
func pointsOf(pieces []piece) iter.Seq[mgl32.Vec3] {
	return func(yield func(mgl32.Vec3) bool) {
		for _, p := range pieces {
			mesh, basis := p.skin.Mesh, p.rotation.Mul3(p.scale)
			for _, run := range mesh.Runs {
				for _, i := range mesh.Indices[run.First:][:run.Count] {
					if run.Blend <= Alpha && !yield(p.origin.Add(basis.Mul3x1(mesh.Vertices[i].Position))) {
						return
					}
				}
			}
		}
	}
}

// sitting is one view of a model, with no perspective.
type sitting struct {
	center, right, up, ahead mgl32.Vec3
	halfWidthM, halfHeightM  float32
}

// easel draws views on the CPU, with 2×2 samples in each texel.
type easel struct {
	side    int // in samples
	colors  []mgl32.Vec3
	depths  []float32
	corners []mgl32.Vec3 // of a mesh: x and y in samples, and depth
}

const noDepth = math.MaxFloat32

func newEasel(texels int) *easel {
	side := 2 * texels
	return &easel{side: side, colors: make([]mgl32.Vec3, side*side), depths: make([]float32, side*side)}
}

func (e *easel) draw(pieces []piece, view *sitting) {
	for i := range e.depths {
		e.depths[i] = noDepth
	}
	half := float32(e.side) / 2
	project := mgl32.Mat3FromRows(view.right.Mul(half/view.halfWidthM), view.up.Mul(-half/view.halfHeightM), view.ahead)
	for _, p := range pieces {
		mesh := p.skin.Mesh
		basis := project.Mul3(Orient(p.mode, p.rotation, view.ahead)).Mul3(p.scale)
		origin := project.Mul3x1(p.origin.Sub(view.center)).Add(mgl32.Vec3{half, half, 0})
		e.corners = e.corners[:0]
		for i := range mesh.Vertices {
			e.corners = append(e.corners, origin.Add(basis.Mul3x1(mesh.Vertices[i].Position)))
		}
		for _, run := range mesh.Runs {
			for at := run.First; run.Blend <= Alpha && at+3 <= run.First+run.Count; at += 3 {
				e.fill(p.skin, [3]uint16(mesh.Indices[at:]), run)
			}
		}
	}
}

func (e *easel) fill(skin *Skin, triangle [3]uint16, run Run) {
	a, b, c := &e.corners[triangle[0]], &e.corners[triangle[1]], &e.corners[triangle[2]]
	area := (b[0]-a[0])*(c[1]-a[1]) - (c[0]-a[0])*(b[1]-a[1])
	if !(area < 0 || area > 0 && run.TwoSided) { // y runs down, so a front face's is negative
		return
	}
	vertices := skin.Mesh.Vertices
	uvA := vertices[triangle[0]].UV
	uvB, uvC := vertices[triangle[1]].UV.Sub(uvA), vertices[triangle[2]].UV.Sub(uvA)
	material := &skin.Materials[vertices[triangle[0]].Slot]
	level := material.levelFor((uvB[0]*uvC[1] - uvC[0]*uvB[1]) / area)
	cutoff := material.Cutoff
	if run.Blend == Alpha {
		cutoff = 0.5
	}
	left, right := e.samplesBetween(min(a[0], b[0], c[0]), max(a[0], b[0], c[0]))
	top, bottom := e.samplesBetween(min(a[1], b[1], c[1]), max(a[1], b[1], c[1]))
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			dx, dy := float32(x)+0.5-a[0], float32(y)+0.5-a[1]
			s, t := (dx*(c[1]-a[1])-dy*(c[0]-a[0]))/area, (dy*(b[0]-a[0])-dx*(b[1]-a[1]))/area
			depth, at := a[2]+s*(b[2]-a[2])+t*(c[2]-a[2]), y*e.side+x
			if !(s >= 0 && t >= 0 && s+t <= 1 && depth < e.depths[at]) {
				continue
			}
			if color := material.sample(level, uvA[0]+s*uvB[0]+t*uvC[0], uvA[1]+s*uvB[1]+t*uvC[1]); color[3] >= cutoff {
				e.depths[at], e.colors[at] = depth, color.Vec3()
			}
		}
	}
}

// samplesBetween returns the range of samples whose middles lie between two coordinates.
func (e *easel) samplesBetween(low, high float32) (first, end int) {
	side := float32(e.side)
	return max(0, int(mgl32.Clamp(low+0.5, 0, side))), min(e.side, int(mgl32.Clamp(high+0.5, 0, side)))
}

// levelFor returns the level whose texels are about as large as a sample, given the share of the image in one.
func (m *Material) levelFor(share float32) (level int) {
	if m.Texture == nil {
		return 0
	}
	texels := max(share, -share) * float32(m.Texture.Width*m.Texture.Height)
	for ; texels > 2 && level < len(m.Texture.Levels)-1; texels /= 4 {
		level++
	}
	return level
}

func (m *Material) sample(level int, u, v float32) mgl32.Vec4 {
	t := m.Texture
	if t == nil {
		return mgl32.Vec3(m.Color).Vec4(m.Opacity)
	}
	along := func(share float32, size int) int {
		if m.Wrap {
			share -= float32(math.Floor(float64(share)))
		}
		return int((saturate(share) + 1.0/16) * float32(size>>level) * 0.999) // past the gutter
	}
	texel := t.Levels[level][4*(along(v, t.Height)*(t.Width*9/8>>level)+along(u, t.Width)):]
	return mgl32.Vec4{float32(texel[0]) / 0xFF, float32(texel[1]) / 0xFF, float32(texel[2]) / 0xFF, float32(texel[3]) / 0xFF * m.Opacity}
}

// copyTo merges the samples into a square of a sheet. It returns their mean colour, and the share that were drawn on.
func (e *easel) copyTo(sheet mip.Image, left, top int) (mean mgl32.Vec3, share float32) {
	var drawn float32
	for y := range e.side / 2 {
		for x := range e.side / 2 {
			var sum mgl32.Vec3
			var count float32
			first := 2 * (y*e.side + x)
			for _, at := range [4]int{first, first + 1, first + e.side, first + e.side + 1} {
				if e.depths[at] < noDepth {
					sum = sum.Add(e.colors[at])
					count++
				}
			}
			mean = mean.Add(sum)
			drawn += count
			texel := sheet.Pix[4*((top+y)*sheet.Width+left+x):]
			for channel, value := range sum.Mul(1 / max(count, 1)).Vec4(count / 4) {
				texel[channel] = uint8(value*0xFF + 0.5)
			}
		}
	}
	return mean.Mul(1 / max(drawn, 1)), drawn / float32(len(e.depths))
}
