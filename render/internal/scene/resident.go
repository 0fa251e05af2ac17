package scene

import (
	"fmt"
	"slices"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

const quadIndices = 6

func (s *Scene) newResident(b bundle.Bundle) resident {
	if bundle.OfPlanet(b.Key()) {
		return newPlanetResident(b)
	}
	switch b := b.(type) {
	case *bundle.Region:
		r := &region{source: b, sky: map[uint32]*figureModel{}}
		for layer, levels := range b.Colors {
			r.strips = appendStrips(r.strips, gpu.TerrainColors, layer, bundle.TerrainSize, levels)
		}
		for layer, levels := range b.Masks {
			r.strips = appendStrips(r.strips, gpu.TerrainMasks, layer, bundle.TerrainSize, levels)
		}
		if s.enhanced {
			r.strips = appendStrips(r.strips, gpu.Grain, 0, far.GrainSize, b.Grain)
		}
		if b.Tunnel != nil {
			r.tunnel = &figureModel{source: b.Tunnel}
		}
		return r
	case *bundle.Relief:
		colors := appendStrips(nil, gpu.FarColor, 0, far.MapSize, b.Paint.Color)
		if s.enhanced {
			colors = appendStrips(colors, gpu.FarWater, 0, far.MapSize, b.Paint.Water)
		}
		return &relief{source: b, strips: appendStrips(colors, gpu.FarSlope, 0, far.MapSize, b.Paint.Slope)}
	case *bundle.Shade:
		return newOverlayMap(b, gpu.FarShade, [][]byte{b.Lit})
	case *bundle.Canopy:
		return newOverlayMap(b, gpu.Canopy, b.Levels)
	case *bundle.Impostors:
		return &grove{source: b}
	case *bundle.Patch:
		return &patch{source: b}
	case *bundle.Landblock:
		return &block{outline: outlineOf(b), source: b, gone: 1, seen: make([]uint32, len(b.Rooms)), lights: make([]lightSlot, len(b.Lights))}
	}
	panic(fmt.Sprintf("scene: a %T is not for uploading", b))
}

// strip is as much of a large image as is uploaded in one go.
type strip struct {
	texture gpu.Texture
	area    gpu.Area
	texels  []byte
}

type strips []strip

func appendStrips(dst strips, t gpu.Texture, layer, side int, levels [][]byte) strips {
	const stripBytes = 512 << 10
	for level, texels := range levels {
		width := side >> level
		rowBytes := len(texels) / width
		rows := stripBytes / rowBytes
		for y := 0; y < width; y += rows {
			area := gpu.Area{Level: level, Layer: layer, Y: y, Width: width, Height: min(rows, width-y)}
			dst = append(dst, strip{t, area, texels[y*rowBytes:][:area.Height*rowBytes]})
		}
	}
	return dst
}

func (left *strips) upload(device gpu.Device, a *store.Allowance) error {
	for ; len(*left) > 0; *left = (*left)[1:] {
		if a.Exhausted() {
			return store.ErrLater
		}
		s := &(*left)[0]
		device.WriteTexture(s.texture, s.area, s.texels)
		a.Spent += len(s.texels)
	}
	return nil
}

// shapes are held one after another, over as many frames as it takes.
type shapes []*store.Shape

func (held *shapes) hold(st *store.Store, count int, source func(int) *model.Shape, a *store.Allowance) error {
	for len(*held) < count {
		shape, err := st.Hold(source(len(*held)), a)
		if err != nil {
			return err
		}
		*held = append(*held, shape)
	}
	return nil
}

type region struct {
	source  *bundle.Region
	strips  strips
	sky     map[uint32]*figureModel
	tunnel  *figureModel // or nil
	images  [model.DetailKinds]store.Image
	details [model.DetailKinds]gpu.Detail
}

func (r *region) bundle() bundle.Bundle { return r.source }

func (r *region) upload(s *Scene, a *store.Allowance) error {
	if err := r.strips.upload(s.device, a); err != nil {
		return err
	}
	for id, m := range r.source.Sky {
		if r.sky[id] == nil {
			r.sky[id] = &figureModel{source: m}
		}
		if err := r.sky[id].upload(s.store, a); err != nil {
			return err
		}
	}
	if r.tunnel != nil {
		if err := r.tunnel.upload(s.store, a); err != nil {
			return err
		}
	}
	for kind, detail := range r.source.Details {
		if detail.Texture == nil || r.details[kind].Tiling > 0 {
			continue
		}
		image, err := s.store.HoldImage(detail.Texture, a)
		if err != nil {
			return err
		}
		r.images[kind], r.details[kind] = image, gpu.Detail{Image: image.Material(), Tiling: detail.Tiling}
	}
	slim, _ := bundle.Slim(r.source)
	r.source, r.strips = slim.(*bundle.Region), nil
	s.region = r
	return nil
}

func (r *region) leave(s *Scene) {
	for _, m := range r.sky {
		s.store.Release(m.shapes)
	}
	if r.tunnel != nil {
		s.store.Release(r.tunnel.shapes)
	}
	for _, image := range r.images {
		s.store.ReleaseImage(image)
	}
	s.region = nil
}

type relief struct {
	source *bundle.Relief
	strips strips
	apron  store.Ground
}

func (r *relief) bundle() bundle.Bundle { return r.source }

func (r *relief) upload(s *Scene, a *store.Allowance) error {
	if r.source.Paint.Color == nil {
		return bundle.ErrSlim
	}
	err := r.strips.upload(s.device, a)
	if err == nil {
		r.apron, err = s.store.PutGround(r.source.Apron, a)
	}
	if err == nil {
		r.source, r.strips = r.source.Slim(), nil
		s.relief = r.source
		s.apron[0] = gpu.Span{Count: int32(len(r.source.Apron) / 4 * quadIndices), BaseVertex: r.apron.First()}
		s.flatApron[0] = gpu.Span{Count: planet.ApronFlatQuads * quadIndices, BaseVertex: r.apron.First()}
	}
	return err
}

func (r *relief) leave(s *Scene) {
	s.store.FreeGround(r.apron)
	s.relief = nil
}

// terrain is a ground.Mesh on the GPU. The zero terrain is none.
type terrain struct {
	place, shorePlace    store.Ground
	base, overlay, shore gpu.Span
	wet                  bool
}

func (t *terrain) upload(st *store.Store, m *ground.Mesh, a *store.Allowance) (err error) {
	if m == nil || t.base.Count > 0 {
		return nil
	}
	if t.place, err = st.PutGround(m.Vertices, a); err != nil {
		return err
	}
	t.base = gpu.Span{Count: quadIndices * ground.Cells, BaseVertex: t.place.First()}
	t.overlay = gpu.Span{First: t.base.Count, Count: int32(quadIndices * m.Overlays()), BaseVertex: t.place.First()}
	t.wet = m.Wet
	t.shorePlace, err = st.PutGround(m.Shores, a)
	t.shore = gpu.Span{Count: int32(len(m.Shores) / 4 * quadIndices), BaseVertex: t.shorePlace.First()}
	return err
}

func (t *terrain) free(st *store.Store) {
	st.FreeGround(t.place)
	st.FreeGround(t.shorePlace)
}

type patch struct {
	source   *bundle.Patch
	vertices store.Ground
	textured [4]terrain
}

func (p *patch) bundle() bundle.Bundle { return p.source }

func (p *patch) upload(s *Scene, a *store.Allowance) (err error) {
	if p.vertices, err = s.store.PutGround(p.source.Vertices, a); err != nil {
		return err
	}
	for i, m := range p.source.Ground {
		if err := p.textured[i].upload(s.store, m, a); err != nil {
			return err
		}
	}
	s.patches[p.source.Tile.Index()] = p
	return nil
}

func (p *patch) leave(s *Scene) {
	for _, t := range p.textured {
		t.free(s.store)
	}
	clear(p.textured[:])
	t := p.source.Tile
	current := s.patches[t.Index()] == p // or else its upload never finished
	if current && s.morph.Shown.Split(t) {
		s.morph.merging = append(s.morph.merging, p)
		return
	}
	s.store.FreeGround(p.vertices)
	if current {
		s.patches[t.Index()] = nil
	}
}

type block struct {
	outline
	gone    float32 // the share of its models that impostors have taken over
	source  *bundle.Landblock
	terrain terrain
	images  []store.Image // held until its shapes hold them
	shapes  shapes
	seen    []uint32    // for each room, the last frame that drew it
	lights  []lightSlot // for each of its lights
}

func (b *block) bundle() bundle.Bundle { return b.source }

func (b *block) upload(s *Scene, a *store.Allowance) error {
	if err := b.terrain.upload(s.store, b.source.Ground, a); err != nil {
		return err
	}
	for len(b.images) < len(b.source.Textures) {
		image, err := s.store.HoldImage(b.source.Textures[len(b.images)], a)
		if err != nil {
			return err
		}
		b.images = append(b.images, image)
	}
	if err := b.shapes.hold(s.store, len(b.source.Shapes), func(i int) *model.Shape { return b.source.Shapes[i] }, a); err != nil {
		return err
	}
	b.releaseImages(s.store)
	b.source = b.source.Slim()
	s.blocks[b.source.Block] = b
	at, _ := slices.BinarySearchFunc(s.order, b, s.nearerFirst)
	s.order = slices.Insert(s.order, at, b)
	return nil
}

func (b *block) releaseImages(st *store.Store) {
	for _, image := range b.images {
		st.ReleaseImage(image)
	}
	b.images = nil
}

func (b *block) leave(s *Scene) {
	b.releaseImages(s.store)
	b.terrain.free(s.store)
	s.store.Release(b.shapes)
	delete(s.blocks, b.source.Block)
	s.order = slices.DeleteFunc(s.order, func(o *block) bool { return o == b })
}

func (s *Scene) nearerFirst(a, b *block) int {
	rank := func(b land.Block) int {
		x, y := b.X()-s.orderFrom.X(), b.Y()-s.orderFrom.Y()
		return (x*x+y*y)<<16 | int(b)
	}
	return rank(a.source.Block) - rank(b.source.Block)
}
