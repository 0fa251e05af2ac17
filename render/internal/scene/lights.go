package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
)

// The viewer's light is white, and hangs above the player. Away from torches it
// is all that a dungeon has above its ambient.
const (
	viewerLightHeight    = 2 // metres
	viewerLightIntensity = 2.25
	viewerLightFalloff   = 10 // metres
)

// lights is the point lights that count in a frame: the moving and the static
// ones nearest the player. They light rooms and what is in them, and nothing
// that is in sunlight. Which they are never depends on what is in view.
type lights struct {
	chosen []model.PointLight // from the camera's landblock; the moving ones first
	moving int

	player  land.Position // with no cell if there is none
	carried []carriedLight

	centre  mgl32.Vec3
	nearest []nearLight
}

// carriedLight is the light of a figure.
type carriedLight struct {
	model.PointLight
	block   land.Block // that its Position is measured from
	indoors bool
}

// nearLight is a light that may be chosen.
type nearLight struct {
	model.PointLight
	distanceSquared float32
	slot            *lightSlot // nil for a moving one
}

// lightSlot is what a frame knows of a static light.
type lightSlot struct {
	frame  uint32 // the last that weighed it
	number uint8  // its place among that frame's chosen, counted from 1, or 0
}

// follow notes where the player and the figures' lights are.
func (l *lights) follow(figures []Figure) {
	l.player, l.carried = land.Position{}, l.carried[:0]
	for i := range figures {
		figure := &figures[i]
		if figure.Player && l.player.Cell == 0 {
			l.player = figure.Position
		}
		if figure.Show == nil || !figure.Show.Lit || figure.Model.Setup == nil {
			continue
		}
		stance := figure.stance()
		for j := range figure.Model.Setup.Lights {
			record := &figure.Model.Setup.Lights[j].Value
			if light := model.NewPointLight(record, stance.Point(record.Frame.Origin)); light.Falloff > 0 {
				l.carried = append(l.carried, carriedLight{light, figure.Position.Block(), figure.Position.Indoors()})
			}
		}
	}
}

func (f *Figure) stance() bundle.Stance {
	return bundle.NewStance(dat.Frame{Origin: f.Position.Origin, Rotation: f.Position.Rotation}, f.Scale)
}

// chooseLights does its work once a frame, and only when a room needs it.
func (s *Scene) chooseLights() {
	f, l := &s.frame, &s.frame.lights
	if len(l.chosen) > 0 {
		return
	}
	l.chooseMoving(&f.View)
	if b, room := s.cameraRoom(); b != nil {
		f.weighStatic(b, b.source.Rooms[room].LightIndices)
		for _, other := range b.source.Interior.Cells[room].Visible {
			f.weighStatic(b, b.source.Rooms[other].LightIndices)
		}
	}
	if s.Outdoors() {
		for _, b := range s.order {
			if b.id.Ring(f.Block) <= 1 {
				f.weighStatic(b, b.source.OpenLights)
			}
		}
	}
	l.takeNearest()
}

func (l *lights) chooseMoving(view *View) {
	viewer := model.PointLight{Position: view.Eye, Color: mgl32.Vec3{1, 1, 1}, Intensity: viewerLightIntensity, Falloff: viewerLightFalloff}
	l.centre = view.Eye
	if l.player.Cell != 0 {
		l.centre = l.player.OriginFrom(view.Block)
		viewer.Position = l.centre.Add(mgl32.Vec3{0, 0, viewerLightHeight})
	}
	l.chosen = append(l.chosen, viewer)
	for i := range l.carried {
		l.weigh(l.carried[i].PointLight, l.carried[i].block.OffsetFrom(view.Block), nil, gpu.MaxMovingLights-1)
	}
	l.takeNearest()
	l.moving = len(l.chosen)
}

// weighStatic weighs those of a landblock's lights that this frame has not.
func (f *frame) weighStatic(b *block, indices []int32) {
	offset := b.id.OffsetFrom(f.Block)
	for _, i := range indices {
		if slot := &b.lights[i]; slot.frame != f.number {
			*slot = lightSlot{frame: f.number}
			f.lights.weigh(b.source.Lights[i], offset, slot, gpu.MaxStaticLights)
		}
	}
}

// weigh keeps a light if it is among the nearest so many yet.
func (l *lights) weigh(light model.PointLight, offset mgl32.Vec3, slot *lightSlot, most int) {
	light.Position = light.Position.Add(offset)
	squared, at := light.Position.Sub(l.centre).LenSqr(), len(l.nearest)
	for at > 0 && l.nearest[at-1].distanceSquared > squared {
		at--
	}
	if at < most {
		l.nearest = slices.Insert(l.nearest[:min(len(l.nearest), most-1)], at, nearLight{light, squared, slot})
	}
}

func (l *lights) takeNearest() {
	for i := range l.nearest {
		l.chosen = append(l.chosen, l.nearest[i].PointLight)
		if slot := l.nearest[i].slot; slot != nil {
			slot.number = uint8(len(l.chosen))
		}
	}
	l.nearest = l.nearest[:0]
}

// lightWalls returns the style of a room with these bounds: the moving lights that reach it.
func (s *Scene) lightWalls(bounds geom.Box) (style gpu.Style) {
	s.chooseLights()
	l, count := &s.frame.lights, 0
	for i := range l.chosen[:l.moving] {
		if light := &l.chosen[i]; bounds.Distance(light.Position) < light.Range() {
			style.Lights[count] = uint8(i + 1)
			count++
		}
	}
	return style
}

// lightObject returns the style of what is within a sphere in a room. Of the lights
// that reach it, the moving ones come first, and then the strongest.
func (s *Scene) lightObject(b *block, room interior.Index, centre mgl32.Vec3, radius float32) (style gpu.Style) {
	s.chooseLights()
	f, l := &s.frame, &s.frame.lights
	var strengths [gpu.MaxInstanceLights]float32
	offer := func(number uint8) {
		light := &l.chosen[number-1]
		distance := light.Position.Sub(centre).Len()
		if !(distance < light.Range()+radius) {
			return
		}
		strength := float32(mgl32.MaxValue)
		if int(number) > l.moving {
			strength = light.Intensity / max(distance, 1)
		}
		if at := slices.IndexFunc(strengths[:], func(other float32) bool { return other < strength }); at >= 0 {
			copy(strengths[at+1:], strengths[at:])
			copy(style.Lights[at+1:], style.Lights[at:])
			strengths[at], style.Lights[at] = strength, number
		}
	}
	for i := range l.moving {
		offer(uint8(i + 1))
	}
	for _, i := range b.source.Rooms[room].LightIndices {
		if slot := b.lights[i]; slot.frame == f.number && slot.number > 0 {
			offer(slot.number)
		}
	}
	return style
}
