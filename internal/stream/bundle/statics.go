package bundle

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
)

// Statics is what stands in a landblock, laid out for the renderer to run
// through each frame: flat arrays, coarse to fine, with every matrix made.
type Statics struct {
	Shapes   []*model.Shape // each once
	Bounds   geom.Box       // of everything outdoors
	Groups   []Group        // the objects that are outdoors, wholly or in part
	Objects  []Object
	Parts    []Part
	Animated []Animated
	Fixtures []Fixture
	// OpenFixtures are those outdoors, or in rooms from which the outdoors exists.
	OpenFixtures []int32
	// EmitterRange is the longest Range among the fixtures' emitters.
	EmitterRange float32
	Lights       []model.PointLight // of the rooms' statics
	Lamps        []model.PointLight // of the statics outdoors
	OpenLights   []int32            // those that reach a room which can show from outdoors
	Rooms        []Room             // by interior.Index
	Buildings    []int32            // for each of the interior's buildings, its shell's Object, or -1
}

// Group is a run of objects that are close together and vanish at like distances.
type Group struct {
	Bounds       geom.Box
	Reach        Reach
	Largest      float32 // of their radii
	First, Count int32
}

// Object is one placed model.
type Object struct {
	Center       mgl32.Vec3 // with Radius, bounds it at every level and in every pose
	Radius       float32
	Origin       mgl32.Vec3
	Reach        Reach          // from Origin
	First, Count int32          // its Parts
	Animated     int32          // its place in that list, or -1
	Fixture      int32          // its place in that list if hooks change its parts, or -1
	Room         interior.Index // the one that lights it
	Grouped      bool           // it reaches outdoors, and so is in a Group
	Lamp         Lamp
}

// Reach is the distance past which degrade draws nothing, whatever the bias.
type Reach struct{ Metres, Scale float32 }

// At returns the reach for a degrade distance.
func (r Reach) At(degradeDistance float32) float32 { return r.Metres + r.Scale*degradeDistance }

// Union returns a reach that is no shorter than either.
func (r Reach) Union(o Reach) Reach { return Reach{max(r.Metres, o.Metres), max(r.Scale, o.Scale)} }

// Part is one shape in its place.
type Part struct {
	Shape int32 // in Shapes
	Placed
}

// Placed is how a part is scaled, turned and moved.
type Placed struct {
	Scale      mgl32.Vec3
	SortCenter mgl32.Vec3
	Rows       [3]mgl32.Vec4 // the whole affine matrix
}

// Animated is a static that plays its model's Idle, and so is posed each frame.
type Animated struct {
	Model *model.Model
	Stance
	Omega mgl32.Vec3 // radians a second
}

// Room is a cell's own mesh, and what shows in it.
type Room struct {
	Walls        int32              // a Part, or -1
	Objects      []int32            // all that reach into it, in order
	Fixtures     []int32            // its own, unless they are among the open ones
	Lights       []model.PointLight // those that reach it, from the landblock's corner
	LightIndices []int32            // their places in the landblock's Lights
}

// Stance is where a whole object is.
type Stance struct {
	Origin   mgl32.Vec3
	Rotation mgl32.Quat
	Scale    float32
}

// NewStance makes the rotation a unit one, as stored rotations need not be.
func NewStance(f dat.Frame, scale float32) Stance {
	return Stance{f.Origin, f.Rotation.Normalize(), scale}
}

// Point returns where a point of the object is.
func (s *Stance) Point(p mgl32.Vec3) mgl32.Vec3 {
	return s.Origin.Add(s.Rotation.Rotate(p.Mul(s.Scale)))
}

// Place puts a part in a frame of the object. Posing is flat: parts have no parents.
func (s *Stance) Place(into *Placed, part *model.Part, frame *dat.Frame) {
	// Written out, because mathgl's calls here were most of a crowd's frame.
	aw, ax, ay, az := s.Rotation.W, s.Rotation.V[0], s.Rotation.V[1], s.Rotation.V[2]
	bw, bx, by, bz := frame.Rotation.W, frame.Rotation.V[0], frame.Rotation.V[1], frame.Rotation.V[2]
	w, x := aw*bw-ax*bx-ay*by-az*bz, aw*bx+ax*bw+ay*bz-az*by
	y, z := aw*by-ax*bz+ay*bw+az*bx, aw*bz+ax*by-ay*bx+az*bw
	const tiny = 1e-20 // a zero rotation is none
	k := 2 / (w*w + x*x + y*y + z*z + tiny)

	ox, oy, oz := frame.Origin[0]*s.Scale, frame.Origin[1]*s.Scale, frame.Origin[2]*s.Scale
	tx, ty, tz := 2*(ay*oz-az*oy), 2*(az*ox-ax*oz), 2*(ax*oy-ay*ox)
	ox, oy, oz = ox+aw*tx+ay*tz-az*ty, oy+aw*ty+az*tx-ax*tz, oz+aw*tz+ax*ty-ay*tx

	sx, sy, sz := part.Scale[0]*s.Scale, part.Scale[1]*s.Scale, part.Scale[2]*s.Scale
	into.Scale = mgl32.Vec3{sx, sy, sz}
	into.Rows[0] = mgl32.Vec4{sx * (1 - k*(y*y+z*z)), sy * k * (x*y - w*z), sz * k * (x*z + w*y), s.Origin[0] + ox}
	into.Rows[1] = mgl32.Vec4{sx * k * (x*y + w*z), sy * (1 - k*(x*x+z*z)), sz * k * (y*z - w*x), s.Origin[1] + oy}
	into.Rows[2] = mgl32.Vec4{sx * k * (x*z - w*y), sy * k * (y*z + w*x), sz * (1 - k*(x*x+y*y)), s.Origin[2] + oz}
	c := &part.Shape.SortCenter
	for i := range into.Rows {
		row := &into.Rows[i]
		into.SortCenter[i] = row[0]*c[0] + row[1]*c[1] + row[2]*c[2] + row[3]
	}
}

func (s *Statics) bytes() int64 {
	// Physics and the room graph take about as much again as these arrays.
	const roomBytes = 1500
	total := int64(2*len(s.Objects)*int(unsafe.Sizeof(Object{})) + 2*len(s.Parts)*int(unsafe.Sizeof(Part{})) + len(s.Rooms)*roomBytes)
	meshes := map[*model.Mesh]bool{}
	for skin := range s.skins {
		if m := skin.Mesh; !meshes[m] {
			meshes[m] = true
			total += m.Bytes()
		}
	}
	for t := range s.textures {
		total += t.Bytes()
	}
	return total
}

func (s *Statics) skins(yield func(*model.Skin) bool) {
	for _, shape := range s.Shapes {
		for _, level := range shape.Levels {
			if level.Skin != nil && !yield(level.Skin) {
				return
			}
		}
	}
}

// textures yields each once.
func (s *Statics) textures(yield func(*model.Texture) bool) {
	seen := map[*model.Texture]bool{nil: true}
	for skin := range s.skins {
		for _, material := range skin.Materials {
			if seen[material.Texture] {
				continue
			}
			seen[material.Texture] = true
			if !yield(material.Texture) {
				return
			}
		}
	}
}
