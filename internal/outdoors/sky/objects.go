package sky

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// Properties says how a sky object is drawn.
type Properties uint32

// The bits of Properties that are heeded.
const (
	InFront        Properties = 1 // is drawn over the landscape
	Weather        Properties = 4 // follows the viewer in x and y, at WeatherHeight
	AtViewerHeight Properties = 8 // Weather that follows in z too
)

// WeatherHeight is the z of an object with the Weather property, in metres.
const WeatherHeight = -120

// Object is a dome, a sun, a moon, clouds or rain, as it is now.
type Object struct {
	ID         uint32 // a model
	Rotation   mgl32.Quat
	UVVelocity mgl32.Vec2 // texture widths a second
	Luminosity float32    // of the model's surfaces that have none of their own
	Brightness float32    // the share of the sunlight that it takes
	Opacity    float32
	Properties Properties
}

// AppendObjects appends the objects in the sky at a time, in drawing order.
func AppendObjects(dst []Object, region *dat.RegionDesc, c Clock) []Object {
	group := weather(region, c)
	if group == nil {
		return dst
	}
	t := float32(c.Fraction)
	now := span{keyframes: make([]dat.SkyTime, 1)} // a keyframe that replaces nothing
	if len(group.SkyTime) > 0 {
		now = spanAt(group.SkyTime, t)
	}
	for i := range group.SkyObjects {
		if o := now.object(&group.SkyObjects[i], i, t); o.ID != 0 {
			dst = append(dst, o)
		}
	}
	return dst
}

// object returns the index'th sky object at time t, with ID 0 if it is not shown.
func (s span) object(record *dat.SkyObject, index int, t float32) Object {
	var id uint32
	angle, heading := record.BeginAngle, float32(0)
	if record.BeginTime == record.EndTime || record.BeginTime < t && t < record.EndTime {
		id = record.DefaultGfxObjectID
	}
	if record.BeginTime != record.EndTime {
		progress := mgl32.Clamp((t-record.BeginTime)/(record.EndTime-record.BeginTime), 0, 1)
		angle += (record.EndAngle - record.BeginAngle) * progress
	}
	if r := replacement(s.from(), index); r != nil {
		heading = r.Rotate
		if r.GfxObjID != 0 {
			id = r.GfxObjID
		}
	}
	if id == 0 {
		return Object{}
	}
	arc := mgl32.QuatRotate(mgl32.DegToRad(-angle), mgl32.Vec3{0, 1, 0})
	return Object{
		ID:         id,
		Rotation:   arc.Mul(mgl32.QuatRotate(mgl32.DegToRad(-heading), mgl32.Vec3{0, 0, 1})),
		UVVelocity: mgl32.Vec2{record.TexVelocityX, record.TexVelocityY},
		Luminosity: s.share(index, 0, luminosity),
		Brightness: s.share(index, 1, brightness),
		Opacity:    1 - s.share(index, 0, transparency),
		Properties: Properties(record.Properties),
	}
}

func replacement(keyframe *dat.SkyTime, index int) *dat.SkyReplace {
	for i := range keyframe.SkyObjReplace {
		if r := &keyframe.SkyObjReplace[i]; r.ObjectIndex == uint32(index) {
			return r
		}
	}
	return nil
}

// Each of these returns one percentage of a replacement, and whether it is set.
func luminosity(r dat.SkyReplace) (float32, bool)   { return r.Luminosity, r.Luminosity > 0 }
func brightness(r dat.SkyReplace) (float32, bool)   { return r.MaxBright, r.MaxBright > 0 }
func transparency(r dat.SkyReplace) (float32, bool) { return r.Transparent, r.Transparent >= 0 }

// share returns a percentage of an object as a fraction. The game changes one
// only between two keyframes that both set it, and otherwise leaves it as it
// was, so this looks back for the last span that did.
func (s span) share(index int, unset float32, percent func(dat.SkyReplace) (float32, bool)) float32 {
	for range s.keyframes {
		if a, b := replacement(s.from(), index), replacement(s.to(), index); a != nil && b != nil {
			from, fromSet := percent(*a)
			to, toSet := percent(*b)
			if fromSet && toSet {
				return min(s.mix(from, to)/100, 1)
			}
		}
		s = s.previous()
	}
	return unset
}

// ModelIDs returns every model that the sky can show on any day, in order.
func ModelIDs(region *dat.RegionDesc) []uint32 {
	var ids []uint32
	for _, group := range region.Sky.DayGroups {
		for _, o := range group.SkyObjects {
			ids = append(ids, o.DefaultGfxObjectID)
		}
		for _, keyframe := range group.SkyTime {
			for _, r := range keyframe.SkyObjReplace {
				ids = append(ids, r.GfxObjID)
			}
		}
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id uint32) bool { return id == 0 })
}
