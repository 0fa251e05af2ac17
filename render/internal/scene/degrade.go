package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

// Degrade picks a level for each part that Cull found, and batches them by
// mesh. It is the second stage of a frame.
func (s *Scene) Degrade() {
	f := &s.frame
	f.batcher.reset()
	f.lights.chosen = f.lights.chosen[:0]
	s.castShadows()
	s.lightLamps()
	s.degrade(&f.outer)
	f.batcher.flush(&f.outerSteps)
	s.degrade(&f.inner)
	f.batcher.flush(&f.innerSteps)
	s.castUnseenFigures()
}

// brush is what the parts of one object have in common.
type brush struct {
	offset  mgl32.Vec3 // of its landblock from the camera's
	eye     mgl32.Vec3 // the degrade eye, from its landblock
	lamp    bundle.Lamp
	opacity uint8
	style   gpu.Style // used if styled
	styled  bool
	// distance serves for all its parts, unless byPart.
	distance float32
	byPart   bool
	full     bool // it takes level 0 at any distance
	rigid    bool // it is never a billboard
	dissolve int8 // as its landblock has
	// With casts it draws only shadows, and with standsOn even where degrade hides it.
	casts    cascadeSet
	standsOn bool
}

func (f *frame) brushIn(b *block) brush {
	offset := b.id.OffsetFrom(f.Block)
	return brush{offset: offset, eye: f.DegradeEye.Sub(offset), opacity: math.MaxUint8, full: f.Off&Degrade != 0}
}

func (s *Scene) degrade(seen *sighting) {
	for _, room := range seen.rooms {
		s.addWalls(room.block, room.room)
	}
	start := 0
	for _, r := range seen.runs {
		s.addObjects(r.block, seen.objects[start:r.end])
		start = r.end
	}
	for _, i := range seen.figures {
		s.addFigure(&s.figures.shown[i], true)
	}
	s.addContacts(seen)
	for _, i := range seen.emitters {
		s.addEmitter(&s.emitters.near[i])
	}
}

// addWalls adds a room's own mesh, which has its static lights baked in.
func (s *Scene) addWalls(b *block, room interior.Index) {
	f := &s.frame
	walls := b.source.Rooms[room].Walls
	if walls < 0 {
		return
	}
	br, part := f.brushIn(b), &b.source.Parts[walls]
	br.setStyle(s.lightWalls(b.source.Interior.Cells[room].Bounds.Shift(br.offset)))
	f.addPart(b.shapes[part.Shape], &part.Placed, &br)
}

func (s *Scene) addObjects(b *block, objects []int32) {
	f := &s.frame
	statics, br := &b.source.Statics, f.brushIn(b)
	br.dissolve = b.dissolve()
	for _, i := range objects {
		o := &statics.Objects[i]
		if !br.full {
			if br.distance, br.byPart = f.distanceTo(&o.Origin, &br.eye); f.vanished(br.distance, o.Reach) {
				continue
			}
		}
		br.lamp, br.styled = o.Lamp, false
		if o.Room != interior.Outside {
			br.setStyle(s.lightObject(b, o.Room, o.Center.Add(br.offset), o.Radius))
		}
		f.addObject(b, o, &br)
	}
}

func (f *frame) addObject(b *block, o *bundle.Object, br *brush) {
	if o.Animated >= 0 || o.Fixture >= 0 {
		f.addChanging(b, o, *br)
		return
	}
	parts := b.source.Parts[o.First : o.First+o.Count]
	for j := range parts {
		f.addPart(b.shapes[parts[j].Shape], &parts[j].Placed, br)
	}
}

// addChanging adds a static that is animated, or whose parts hooks change.
func (f *frame) addChanging(b *block, o *bundle.Object, br brush) {
	var (
		animated *bundle.Animated
		stance   bundle.Stance
		pose     []dat.Frame
		hooks    hookedParts
	)
	if o.Animated >= 0 {
		animated = &b.source.Animated[o.Animated]
		stance, pose = animated.Spun(animated.Omega, f.Seconds), animated.Model.Idle.Pose(f.Seconds)
	}
	if o.Fixture >= 0 {
		fixture := &b.source.Fixtures[o.Fixture]
		guise, now := fixture.GuiseAt(f.Seconds + fixture.Ahead)
		hooks = br.hooked(guise, now, f.Seconds)
	}
	for i, part := range b.source.Parts[o.First : o.First+o.Count] {
		if !hooks.apply(&br, i) {
			continue
		}
		if animated != nil {
			stance.Place(&part.Placed, &animated.Model.Parts[i], &pose[i])
		}
		f.addPart(b.shapes[part.Shape], &part.Placed, &br)
	}
}

// distanceTo returns how far an object's origin is, and whether that is near
// enough for each part to count its own distance. This is the game's rule.
func (f *frame) distanceTo(origin, eye *mgl32.Vec3) (distance float32, byPart bool) {
	near := 25 + 25*f.Bias
	if f.Bias < 0 {
		near = 25 + 17*f.Bias
	}
	x, y, z := origin[0]-eye[0], origin[1]-eye[1], origin[2]-eye[2]
	return geom.Sqrt(x*x + y*y + z*z), x*x+y*y <= near*near
}

// levelOf returns -1 for a shape that has no levels.
func (f *frame) levelOf(shape *store.Shape, distance, scaleZ float32) int {
	if f.Off&Degrade != 0 || len(shape.Levels) < 2 {
		return min(0, len(shape.Levels)-1)
	}
	return shape.LevelAt(distance, scaleZ, f.DegradeDistance, f.Bias)
}

func (f *frame) addPart(shape *store.Shape, p *bundle.Placed, br *brush) {
	i, distance := 0, br.distance
	degrades := !br.full && len(shape.Levels) > 1
	if degrades {
		if br.byPart {
			x, y, z := p.SortCenter[0]-br.eye[0], p.SortCenter[1]-br.eye[1], p.SortCenter[2]-br.eye[2]
			distance = geom.Sqrt(x*x + y*y + z*z)
		}
		i = shape.LevelAt(distance, p.Scale[2], f.DegradeDistance, f.Bias)
	}
	switch {
	case i >= len(shape.Levels):
	case br.casts != 0:
		f.cast(shape, i, p, br)
	case degrades && f.Look.Enhanced && !br.styled && i+1 < len(shape.Levels):
		f.addDissolving(shape, i, distance, p, br)
	default:
		f.addLevel(&shape.Levels[i], br.dissolve, p, br)
	}
}

// addDissolving adds a level, and over the last of its distance the next one in the pixels that it has given up.
func (f *frame) addDissolving(shape *store.Shape, i int, distance float32, p *bundle.Placed, br *brush) {
	ends := (shape.Levels[i].Limit + f.DegradeDistance) * p.Scale[2]
	var gone int8
	if past := distance - ends*(1-gpu.FadeShare); past > 0 {
		gone = int8(min(past/(ends*gpu.FadeShare), 1) * gpu.Whole)
	}
	f.addLevel(&shape.Levels[i], max(gone, br.dissolve), p, br)
	if gone > 0 && br.dissolve == 0 {
		f.addLevel(&shape.Levels[i+1], -gone, p, br)
	}
}

func (f *frame) addLevel(level *store.Level, dissolve int8, p *bundle.Placed, br *brush) {
	if level.Mesh == nil {
		return
	}
	kind := kindOf(br.opacity)
	if br.styled {
		kind = addStyle(level.Mesh, kind, &br.style)
	}
	instance := f.batcher.add(level.Mesh, kind)
	place(instance, p, &br.offset)
	instance.Skin, instance.Lamp, instance.Opacity = level.Skin, br.lamp, br.opacity
	instance.Dissolve = dissolve
	if level.Mode > model.Fixed && !br.rigid {
		turn(instance, level.Mode, p, p.SortCenter.Add(br.offset).Sub(f.Eye))
		instance.LiftM = int8(min(level.Mesh.Radius*p.Scale[2]+1, math.MaxInt8))
	}
	f.stats.Instances++
}

// turn faces a billboard to the camera.
func turn(instance *gpu.Instance, mode model.Mode, p *bundle.Placed, toPart mgl32.Vec3) {
	rows := &instance.Rows
	// Nearly every billboard is an upright card, and a forest has thousands.
	if mode == model.AboutZ && rows[0][2] == 0 && rows[1][2] == 0 && rows[2][2] > 0 {
		if length := geom.Sqrt(toPart[0]*toPart[0] + toPart[1]*toPart[1]); length > 0 {
			x, y := toPart[0]/length, toPart[1]/length
			rows[0][0], rows[0][1] = y*p.Scale[0], x*p.Scale[1]
			rows[1][0], rows[1][1] = -x*p.Scale[0], y*p.Scale[1]
		}
		return
	}
	var rotation mgl32.Mat3
	for row := range 3 {
		for column := range 3 {
			rotation[3*column+row] = rows[row][column] / p.Scale[column]
		}
	}
	rotation = model.Orient(mode, rotation, toPart)
	for row := range 3 {
		for column := range 3 {
			rows[row][column] = rotation[3*column+row] * p.Scale[column]
		}
	}
}

// place gives an instance a part's matrix, moved by its landblock's offset.
func place(instance *gpu.Instance, p *bundle.Placed, offset *mgl32.Vec3) {
	instance.Rows = p.Rows
	instance.Rows[0][3], instance.Rows[1][3] = p.Rows[0][3]+offset[0], p.Rows[1][3]+offset[1]
}

func instanceOf(p *bundle.Placed, offset mgl32.Vec3) gpu.Instance {
	instance := gpu.Instance{Rows: p.Rows}
	for i := range instance.Rows {
		instance.Rows[i][3] += offset[i]
	}
	return instance
}
