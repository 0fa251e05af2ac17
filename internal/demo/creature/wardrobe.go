package creature

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// A wardrobe holds the person's surfaces.
type wardrobe struct {
	skin, hair, sleeve, tunic, hem, trousers, leather, metal uint32
	face                                                     uint32
}

// weaver paints the person's materials.
type weaver struct{ folds, grain *paint.Noise }

func (s studio) wardrobe() wardrobe {
	w := weaver{paint.NewNoise(31, 128, 10, 2, 2), paint.NewNoise(32, 128, 32, 32, 2)}
	surface := func(size int, shade func(u, v float32) tint) uint32 {
		return s.Surface(kit.Finish{Texture: s.dyeable(size, shade)})
	}
	for n := range cast.Faces {
		s.alias(cast.Face(n), s.dyeable(256, func(u, v float32) tint { return w.face(n, u, v) }))
	}
	return wardrobe{
		face: s.Surface(kit.Finish{Texture: cast.Face(0)}),
		skin: surface(32, w.skin), hair: surface(64, w.hair), tunic: surface(128, w.tunic), hem: surface(128, w.hem),
		sleeve:   surface(64, func(u, v float32) tint { return w.cloth(cast.Tunic, u, v) }),
		trousers: surface(64, func(u, v float32) tint { return w.cloth(cast.Trousers, u, v) }),
		leather:  surface(64, w.leather),
		metal:    surface(32, func(u, v float32) tint { return tint{cast.Trim, 0.6 + 0.3*w.folds.At(u, v)} }),
	}
}

func (w weaver) skin(u, v float32) tint { return tint{cast.Skin, 0.68 + 0.03*w.grain.At(u, v)} }

func (w weaver) hair(u, v float32) tint {
	return tint{cast.Hair, 0.4 + 0.3*w.folds.At(3*u, v/2) + 0.15*w.folds.At(u, v)}
}

func (w weaver) cloth(dye int, u, v float32) tint {
	return tint{dye, 0.52 + 0.22*w.folds.At(u, v) + 0.08*w.grain.At(u, v)}
}

func (w weaver) leather(u, v float32) tint {
	t := tint{cast.Leather, 0.55 + 0.12*w.folds.At(v, u) + 0.12*w.grain.At(u, v)}
	if v < 0.1 || v > 0.9 {
		t.tone -= 0.15
	}
	return t
}

// tunic is laced at the neck and crossed by a strap.
func (w weaver) tunic(u, v float32) tint {
	side := mgl32.Abs(u - 0.5)
	neckline := 0.3 - 3.4*side - v
	switch {
	case mgl32.Abs(v-0.5-0.42*sin(u)) < 0.05:
		return w.leather(u, 0.5)
	case neckline > 0:
		return w.skin(u, v)
	case neckline > -0.06, side < 0.008:
		return tint{cast.Trim, 0.7}
	}
	return w.cloth(cast.Tunic, u, v)
}

// hem is cloth with an embroidered border.
func (w weaver) hem(u, v float32) tint {
	if v > 0.84 && v < 0.94 {
		return tint{cast.Trim, 0.62 + 0.14*sin(24*u)}
	}
	return w.cloth(cast.Tunic, u, v)
}

// The faces after the plain first one.
const (
	bearded = iota + 1
	fair
)

// face paints a head from crown to chin.
func (w weaver) face(n int, u, v float32) tint {
	side := mgl32.Abs(u - 0.5)
	// within is below 1 inside an ellipse and its mirror image.
	within := func(atSide, atV, rSide, rV float32) float32 { return paint.Hypot((side-atSide)/rSide, (v-atV)/rV) }
	eye, iris := within(0.066, 0.49, 0.034, 0.026), within(0.064, 0.488, 0.016, 0.036)
	brow, lips := float32(0.015), float32(0.017)
	if n == fair {
		brow, lips = 0.008, 0.026
	}
	mouth := within(0, 0.795-3*side*side, 0.052, lips)
	switch {
	case v < 0.24+0.5*paint.Smooth(0.13, 0.36, side):
		return w.hair(u, v)
	case eye < 1 && iris < 0.45:
		return tint{cast.Eyes, 0}
	case eye < 1 && iris < 1:
		return tint{cast.Eyes, 0.6}
	case eye < 1:
		return tint{cast.Eyes, 1}
	case eye < 1.3 && v < 0.49:
		return tint{cast.Hair, 0.15}
	case within(0.07, 0.415+9*(side-0.07)*(side-0.07), 0.046, brow) < 1:
		return tint{cast.Hair, 0.4}
	case mouth < 1 && mgl32.Abs(v-0.795+3*side*side) < 0.004:
		return tint{cast.Skin, 0.3}
	case mouth < 1:
		return tint{cast.Skin, 1}
	case n == bearded && side < 0.24 && v > 0.72-0.2*paint.Smooth(0.1, 0.22, side):
		return w.hair(u, v)
	}
	t := w.skin(u, v)
	t.tone -= 0.1*paint.Smooth(2.2, 1, eye) + 0.14*paint.Smooth(1.3, 0.4, within(0, 0.685, 0.03, 0.018))
	return t
}
