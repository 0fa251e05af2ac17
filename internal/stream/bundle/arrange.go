package bundle

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

const (
	// groupMetres is the side of a group's square.
	groupMetres = 48
	indoorGroup = math.MaxInt
	endless     = math.MaxFloat32
)

type arranger struct {
	Statics
	graph   *interior.Graph
	shapes  map[*model.Shape]int32
	reaches map[*model.Model]Reach // at scale 1
	kits    map[*model.Model]*Kit
}

// arrange lays out a landblock's objects and rooms. shells gives each
// building's place in objects.
func arrange(objects []physics.Object, shells []int, g *interior.Graph, walls []*model.Skin, lights []interior.Light) Statics {
	a := arranger{graph: g, shapes: map[*model.Shape]int32{}, reaches: map[*model.Model]Reach{}, kits: map[*model.Model]*Kit{}}
	a.Bounds = geom.NoBox()
	order, groups, parts := make([]int, len(objects)), make([]int, len(objects)), len(walls)
	for i := range objects {
		order[i], groups[i] = i, a.groupOf(&objects[i])
		parts += len(objects[i].Model.Parts)
	}
	// Copies of a model go to the same batch, so side by side they share cache lines.
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(groups[i], groups[j]), cmp.Compare(objects[i].Model.Key, objects[j].Model.Key), i-j)
	})
	a.Objects, a.Parts = make([]Object, 0, len(objects)), make([]Part, 0, parts)
	a.addRooms(walls)
	a.addLights(lights)

	placeOf := make([]int32, len(objects))
	for n, i := range order {
		placeOf[i] = int32(n)
		o := a.addObject(&objects[i])
		a.addToRooms(o, int32(n), &objects[i])
		if !o.Grouped {
			continue
		}
		if n == 0 || groups[i] != groups[order[n-1]] {
			a.Groups = append(a.Groups, Group{Bounds: geom.NoBox(), First: int32(n)})
		}
		group := &a.Groups[len(a.Groups)-1]
		group.Count++
		group.Largest = max(group.Largest, o.Radius)
		group.Bounds = group.Bounds.Union(geom.BoxAround(o.Center, o.Radius)).Add(o.Origin)
		group.Reach = group.Reach.Union(o.Reach)
		a.Bounds = a.Bounds.Union(group.Bounds)
	}
	for _, i := range shells {
		shell := int32(-1)
		if i >= 0 {
			shell = placeOf[i]
		}
		a.Buildings = append(a.Buildings, shell)
	}
	return a.Statics
}

// addToRooms lists the nth object in every room that it reaches.
func (a *arranger) addToRooms(o *Object, n int32, placed *physics.Object) {
	if placed.Cell != interior.Outside {
		own := &a.Rooms[placed.Cell]
		own.Objects = append(own.Objects, n)
		o.Lamp = LampAt(own.Lights, o.Center)
	}
	for _, room := range placed.Beyond {
		if room != interior.Outside {
			a.Rooms[room].Objects = append(a.Rooms[room].Objects, n)
		}
	}
}

func reachesOutdoors(o *physics.Object) bool {
	return o.Cell == interior.Outside || slices.Contains(o.Beyond, interior.Outside)
}

// groupOf numbers an object's group, so that one test of distance can pass over
// all the small things in a square although a tower stands among them.
func (a *arranger) groupOf(o *physics.Object) int {
	if !reachesOutdoors(o) {
		return indoorGroup
	}
	const side = land.BlockSize/groupMetres + 1
	class, _ := slices.BinarySearch([]float32{100, 300, 1000}, a.reachOf(o.Model).Metres*o.Scale)
	return (class*side+int(o.Frame.Origin[0]/groupMetres))*side + int(o.Frame.Origin[1]/groupMetres)
}

func (a *arranger) reachOf(m *model.Model) Reach {
	r, known := a.reaches[m]
	if known {
		return r
	}
	for i, part := range m.Parts {
		// A part's distance is to its sort centre, which is within this of the origin.
		aside := max(m.Rest[i].Origin.Len(), m.Bounds.Center.Len()+m.Bounds.Radius) + part.Shape.SortCenter.Len()*part.Scale.Len()
		r = r.Union(Reach{vanishing(part.Shape)*part.Scale[2] + aside, part.Scale[2]})
		if !(part.Scale[2] > 0 && r.Metres < endless) {
			r = Reach{Metres: endless}
			break
		}
	}
	a.reaches[m] = r
	return r
}

// vanishing returns the degrade distance from which a shape draws nothing.
func vanishing(s *model.Shape) (metres float32) {
	for i, level := range s.Levels {
		if level.Skin != nil {
			if metres = max(metres, level.Min, level.Ideal, level.Max); i == len(s.Levels)-1 {
				return endless
			}
		}
	}
	return metres
}

func (a *arranger) addObject(placed *physics.Object) *Object {
	m, stance := placed.Model, NewStance(placed.Frame, placed.Scale)
	reach := a.reachOf(m)
	o := Object{
		Center: stance.Point(m.Bounds.Center), Radius: m.Bounds.Radius * stance.Scale,
		Origin: stance.Origin, Reach: Reach{reach.Metres * stance.Scale, reach.Scale * stance.Scale},
		First: int32(len(a.Parts)), Count: int32(len(m.Parts)), Animated: -1, Fixture: -1, Room: placed.Cell, Grouped: reachesOutdoors(placed), Lamp: Sunlight,
	}
	if m.Idle != nil {
		o.Animated = int32(len(a.Animated))
		a.Animated = append(a.Animated, Animated{Model: m, Stance: stance})
	}
	a.addFixture(&o, placed, stance)
	if placed.Cell == interior.Outside && m.Setup != nil {
		a.addLamps(m.Setup, &stance)
	}
	for i := range m.Parts {
		a.addPart(&stance, &m.Parts[i], &m.Rest[i])
	}
	a.Objects = append(a.Objects, o)
	return &a.Objects[len(a.Objects)-1]
}

func (a *arranger) shapeIndex(shape *model.Shape) int32 {
	index, known := a.shapes[shape]
	if !known {
		index = int32(len(a.Shapes))
		a.shapes[shape] = index
		a.Shapes = append(a.Shapes, shape)
	}
	return index
}

func (a *arranger) addPart(stance *Stance, part *model.Part, frame *dat.Frame) {
	a.Parts = append(a.Parts, Part{Shape: a.shapeIndex(part.Shape)})
	stance.Place(&a.Parts[len(a.Parts)-1].Placed, part, frame)
}

func (a *arranger) addRooms(walls []*model.Skin) {
	shapes := map[*model.Skin]*model.Shape{}
	a.Rooms = make([]Room, len(walls))
	for i, skin := range walls {
		a.Rooms[i].Walls = -1
		if skin == nil {
			continue
		}
		if shapes[skin] == nil {
			level := model.Level{Skin: skin, Mode: model.Fixed, Min: endless, Ideal: endless, Max: endless}
			shapes[skin] = &model.Shape{Key: skin.Key, Levels: []model.Level{level}}
		}
		a.Rooms[i].Walls = int32(len(a.Parts))
		stance := NewStance(a.graph.Cells[i].Record.Position, 1)
		a.addPart(&stance, &model.Part{Shape: shapes[skin], Scale: mgl32.Vec3{1, 1, 1}}, &dat.Frame{Rotation: mgl32.QuatIdent()})
	}
}
