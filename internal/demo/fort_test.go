package demo

import (
	"errors"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/places"
	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

// A census counts the parts in a frustum, by the GfxObj that each names.
type census struct {
	openedWorld
	frustum geom.Frustum
	parts   map[uint32]int
}

func (c census) add(t *testing.T, id uint32, at dat.Frame, scale float32) {
	m := c.model(t, model.Look{ID: id})
	for i, part := range m.Parts {
		// A part counts only if its very middle is in view.
		middle := at.Origin.Add(at.Rotation.Rotate(m.Rest[i].Origin.Add(m.Rest[i].Rotation.Rotate(part.Shape.SortCenter)).Mul(scale)))
		if c.frustum.Sees(&middle, 0) {
			c.parts[part.Shape.Solid.ID]++
		}
	}
}

func (c census) addBlock(t *testing.T, block, viewer land.Block) {
	c.frustum = c.frustum.Within(block.OffsetFrom(viewer))
	info, err := c.LandBlockInfo(block.Cell(dat.LandBlockInfoSuffix))
	if errors.Is(err, dat.ErrNotFound) {
		info, err = &dat.LandBlockInfo{}, nil
	}
	must(t, err)
	var origins []mgl32.Vec3
	for _, b := range info.Buildings {
		c.add(t, b.ModelID, b.Frame, 1)
		origins = append(origins, b.Frame.Origin)
	}
	for _, o := range info.Objects {
		c.add(t, o.ID, o.Frame, 1)
	}
	for _, o := range land.Scenery(c.terrain(t, block), c.region, origins, c.job) {
		c.add(t, o.ID, dat.Frame{Origin: o.Origin, Rotation: o.Rotation}, o.Scale)
	}
}

// The fort is the measure of drawing speed, so it must stay as heavy as promised.
func (w openedWorld) testFort(t *testing.T) {
	const radius = 4
	eye := places.FortFacingTown()
	view := mgl32.LookAtV(eye.Origin, eye.Origin.Add(eye.Rotation.Rotate(mgl32.Vec3{0, 1, 0})), mgl32.Vec3{0, 0, 1})
	c := census{w, geom.NewFrustum(mgl32.Perspective(mgl32.DegToRad(60), 16.0/9, 0.1, 4000).Mul4(view)), map[uint32]int{}}
	for dx := -radius; dx <= radius; dx++ {
		for dy := -radius; dy <= radius; dy++ {
			block, _ := land.BlockAt(eye.Block().X()+dx, eye.Block().Y()+dy)
			c.addBlock(t, block, eye.Block())
		}
	}
	var parts, triangles, tableless, textureBytes int
	pairs, textures := map[[2]uint32]bool{}, map[uint32]bool{}
	for id, count := range c.parts {
		g, err := w.GfxObj(id)
		must(t, err)
		if parts += count; g.DegradeID == 0 {
			tableless += count
		}
		for _, p := range g.Polygons {
			triangles += count * (len(p.Value.VertexIDs) - 2)
			pairs[[2]uint32{id, g.Surfaces[p.Value.PosSurface]}] = true
		}
	}
	for pair := range pairs {
		surface, err := w.Surface(pair[1])
		must(t, err)
		if surface.Textured() && !textures[surface.TextureID] {
			textures[surface.TextureID] = true
			image, err := w.Texture(surface.TextureID)
			must(t, err)
			textureBytes += 4 * int(image.Width*image.Height)
		}
	}
	t.Logf("%d parts (%d with no table) of %d meshes, %d triangles, %d mesh-and-surface pairs, %d textures of %d MB",
		parts, tableless, len(c.parts), triangles, len(pairs), len(textures), textureBytes/1e6)
	if parts < 24000 || len(pairs) < 1400 || len(textures) < 200 || tableless == 0 {
		t.Error("the view is too light")
	}
}
