package creature

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
)

// The person's parts after a biped's. Those that come in pairs have the left one first.
const (
	neck = bipedBones + iota
	collar
	belt
	buckle
	pouch
	frontSkirt
	backSkirt
	upperCloak
	lowerCloak
	pauldrons
	bracers     = pauldrons + 2
	thumbs      = bracers + 2
	cuffs       = thumbs + 2
	personParts = cuffs + 2
)

func personRig() rig {
	r := append(bipedRig(0.092, 0.205), make(rig, personParts-bipedBones)...)
	fix := func(part, parent int, offset vec) { r[part] = bone{parent, r[parent].joint.Add(offset)} }
	fix(neck, chest, vec{0, 0, 0.42})
	fix(collar, chest, vec{0, -0.005, 0.41})
	fix(belt, hips, vec{0, 0, 0.05})
	fix(buckle, belt, vec{0, 0.124, 0})
	fix(pouch, belt, vec{-0.18, 0.02, -0.01})
	fix(frontSkirt, hips, vec{0, 0, 0.03})
	fix(backSkirt, hips, vec{0, 0, 0.03})
	fix(upperCloak, chest, vec{0, -0.09, 0.41})
	fix(lowerCloak, upperCloak, vec{0, -0.075, -0.36})
	for i, s := range sides() {
		fix(pauldrons+i, s.arm, vec{})
		fix(bracers+i, s.forearm, vec{})
		fix(thumbs+i, s.hand, vec{0, 0.025, -0.03})
		fix(cuffs+i, s.shin, vec{})
	}
	return r
}

// drape lets the cloak stream behind, and keeps the skirt clear of the knees.
func drape(p pose, speed, phase float32) {
	flutter := speed * sin(2*phase)
	p.turn(upperCloak, -0.06*speed-0.008*flutter, 0, 0)
	p.turn(lowerCloak, -0.07*speed+0.03*flutter, 0, 0)
	var front, back float32
	for _, s := range sides() {
		ahead := p.turns[s.thigh].Rotate(vec{0, 0, -1}).Y()
		front, back = max(front, ahead), min(back, ahead)
	}
	p.turn(frontSkirt, 0.6*front, 0, 0)
	p.turn(backSkirt, 0.6*back, 0, 0)
}

func (s studio) person() {
	s.palettes()
	w := s.wardrobe()
	parts := make([]uint32, personParts)
	s.carveTrunk(parts, w)
	s.carveLimbs(parts, w)
	s.carveCloth(parts, w)
	for n := range cast.Heads {
		parts[head] = s.carveHead(n, w)
		s.alias(cast.Head(n), parts[head])
	}
	nothing := s.NewID(dat.GfxObjBase)
	s.Put(nothing, &dat.GfxObj{VertexArray: dat.VertexArray{VertexType: dat.StandardVertexType}})
	s.clothes(parts, w, nothing)
	s.armor(w)

	b := biped{personRig(), drape}
	s.motionTable(cast.PersonMotions, b.repertoire())
	s.personSetup(cast.PersonSetup, parts, b.stand(0))
	s.carveLegs(parts, w.trousers, w.skin, 0.8)
	parts[cuffs], parts[cuffs+1] = nothing, nothing
	s.personSetup(cast.BarefootSetup, parts, b.stand(0))
}

func (s studio) personSetup(id uint32, parts []uint32, rest pose) {
	setup := s.body(id, cast.PersonMotions, parts, rest)
	setup.Parts[head] = cast.Head(0)
	setup.Height, setup.Radius = 1.835, 0.48
	setup.Spheres = []dat.Sphere{{Center: vec{0, 0, 0.475}, Radius: 0.48}, {Center: vec{0, 0, 1.35}, Radius: 0.48}}
	setup.HoldingLocations = holdingLocations()
}

func holdingLocations() dat.Map[uint32, dat.Location] {
	return dat.Map[uint32, dat.Location]{
		{Key: cast.RightHand, Value: dat.Location{PartID: rightHand, Frame: kit.Frame(0, 0, -0.07, 0)}},
		{Key: cast.LeftHand, Value: dat.Location{PartID: leftHand, Frame: kit.Frame(0, 0, -0.07, 0)}},
		{Key: cast.LeftWeapon, Value: dat.Location{PartID: leftHand, Frame: kit.Frame(0, 0, -0.07, 0)}},
		{Key: cast.ShieldArm, Value: dat.Location{PartID: leftForearm, Frame: kit.Frame(-0.06, 0, -0.15, 0)}},
	}
}

func (s studio) carveTrunk(parts []uint32, w wardrobe) {
	lofted := func(surface uint32, maxM float32, sides int, rings ...ring) uint32 {
		return s.part(surface, maxM, func(c chisel) { c.loft(sides, rings...) })
	}
	parts[hips] = lofted(w.sleeve, bodyM, 8, ring{z: -0.15}, ring{-0.07, 0.17, 0.11, 0}, ring{0.15, 0.148, 0.102, 0})
	parts[chest] = lofted(w.tunic, bodyM, 10, ring{-0.03, 0.152, 0.106, 0}, ring{0.1, 0.162, 0.116, 0.005},
		ring{0.26, 0.19, 0.13, 0.012}, ring{0.385, 0.2, 0.098, 0}, ring{0.445, 0.05, 0.05, 0})
	parts[neck] = lofted(w.skin, bodyM, 6, ring{-0.02, 0.06, 0.06, 0}, ring{0.13, 0.05, 0.054, 0.005})
	parts[collar] = lofted(w.leather, trimmingM, 8, ring{-0.02, 0.14, 0.1, -0.012}, ring{0.055, 0.07, 0.068, -0.006})
	parts[belt] = lofted(w.leather, trimmingM, 10, ring{-0.035, 0.184, 0.132, 0}, ring{0.03, 0.17, 0.12, 0})
	parts[buckle] = s.part(w.metal, trimmingM, func(c chisel) { c.Move(0, 0, -0.03).Box(0.06, 0.02, 0.055) })
	parts[pouch] = s.part(w.leather, trimmingM, func(c chisel) { c.limb(5, 0.09, 0.03, 0.05) })
}

// carveLimbs gives both sides the same meshes.
func (s studio) carveLimbs(parts []uint32, w wardrobe) {
	pair := func(left, right int, surface uint32, maxM float32, carve func(c chisel)) {
		parts[left] = s.part(surface, maxM, carve)
		parts[right] = parts[left]
	}
	s.carveLegs(parts, w.trousers, w.leather, 1)
	pair(leftThigh, rightThigh, w.trousers, bodyM, func(c chisel) { c.limb(7, 0.43, 0.088, 0.062) })
	pair(leftArm, rightArm, w.sleeve, bodyM, func(c chisel) { c.limb(6, 0.29, 0.06, 0.048) })
	pair(leftForearm, rightForearm, w.skin, bodyM, func(c chisel) { c.limb(6, 0.25, 0.045, 0.03) })
	pair(leftHand, rightHand, w.skin, bodyM, func(c chisel) {
		c.loft(6, ring{z: -0.145}, ring{-0.115, 0.018, 0.036, 0}, ring{-0.06, 0.026, 0.045, 0}, ring{0.01, 0.022, 0.028, 0})
	})
	pair(pauldrons, pauldrons+1, w.leather, trimmingM, func(c chisel) {
		c.loft(6, ring{-0.07, 0.076, 0.082, 0}, ring{0.025, 0.066, 0.074, 0}, ring{z: 0.06})
	})
	pair(bracers, bracers+1, w.leather, trimmingM, func(c chisel) { c.loft(6, ring{-0.23, 0.037, 0.039, 0}, ring{-0.09, 0.048, 0.051, 0}) })
	pair(thumbs, thumbs+1, w.skin, trimmingM, func(c chisel) { c.pitch(35).limb(4, 0.05, 0.016, 0.012) })
	pair(cuffs, cuffs+1, w.leather, trimmingM, func(c chisel) {
		c.loft(7, ring{-0.17, 0.066, 0.071, -0.005}, ring{-0.1, 0.074, 0.079, -0.006}, ring{-0.095, 0.055, 0.06, -0.005})
	})
}

// carveLegs makes the legs below the knee, in boots or bare. Girth is 1 for a boot's.
func (s studio) carveLegs(parts []uint32, knee, surface uint32, girth float32) {
	shin := s.part(surface, bodyM, func(c chisel) {
		c.with(knee).loft(7, ring{-0.12, 0.06, 0.064, -0.005}, ring{0, 0.06, 0.061, 0})
		c.loft(7, ring{-0.45, 0.046 * girth, 0.052 * girth, 0}, ring{-0.35, 0.046 * girth, 0.05 * girth, 0}, ring{-0.12, 0.063, 0.068, -0.006})
	})
	foot := s.part(surface, bodyM, func(c chisel) {
		c.loft(6, ring{-0.09, 0, 0, 0.03}, ring{-0.089, 0.056 * girth, 0.105, 0.035}, ring{-0.04, 0.056 * girth, 0.095, 0.03},
			ring{0.03, 0.045 * girth, 0.05 * girth, 0})
	})
	toes := s.part(surface, bodyM, func(c chisel) {
		c.pitch(-90).loft(6, ring{-0.04, 0.052 * girth, 0.034, -0.004}, ring{0.05, 0.046, 0.024 * girth, 0.006}, ring{0.09, 0, 0, 0.012})
	})
	for _, side := range sides() {
		parts[side.shin] = shin
		parts[side.foot] = foot
		parts[side.toe] = toes
	}
}

func (s studio) carveCloth(parts []uint32, w wardrobe) {
	parts[frontSkirt] = s.part(w.hem, bodyM, func(c chisel) { c.hang(ring{-0.27, 0.215, 0.15, 0}, ring{0, 0.168, 0.117, 0}, 0.5, 0) })
	behind := func(from float32, bottom, top ring) uint32 {
		return s.part(w.hem, bodyM, func(c chisel) { c.hang(bottom, top, 0, from) })
	}
	parts[backSkirt] = behind(0, ring{-0.27, 0.215, 0.15, 0}, ring{0, 0.168, 0.117, 0})
	parts[lowerCloak] = behind(0.2, ring{-0.42, 0.25, 0.08, 0.01}, ring{0.02, 0.21, 0.06, 0.04})
	parts[upperCloak] = s.part(w.sleeve, bodyM, func(c chisel) { c.hang(ring{-0.36, 0.212, 0.062, -0.035}, ring{0, 0.16, 0.06, 0.03}, 0, 0) })
}

// hang adds half a cone of cloth, centred a number of turns from the back. It shows its image from fromV down.
func (c chisel) hang(bottom, top ring, facing, fromV float32) {
	panels := 5
	if c.coarse {
		panels = 3
	}
	corner := func(r ring, panel int, v float32) kit.Corner {
		u := float32(panel) / float32(panels)
		turn := facing + (u-0.5)/2
		return kit.Corner{
			At:     vec{r.width * sin(turn), r.forward - r.depth*cos(turn), r.z},
			Normal: vec{r.depth * sin(turn), -r.width * cos(turn), 0.03}, UV: mgl32.Vec2{u, v},
		}
	}
	for i := range panels {
		c.TwoSided().Poly(corner(bottom, i, 1), corner(bottom, i+1, 1), corner(top, i+1, fromV), corner(top, i, fromV))
	}
}

// The hairstyles after the short first one.
const (
	longHair = iota + 1
	ponytail
	hat
)

func (s studio) carveHead(style int, w wardrobe) uint32 {
	return s.part(w.face, bodyM, func(c chisel) {
		carveFace(c, w)
		hair := c.with(w.hair)
		hair.loft(8, ring{0.09, 0.06, 0.05, -0.05}, ring{0.17, 0.096, 0.088, -0.026}, ring{0.228, 0.08, 0.098, -0.006}, ring{0.272, 0, 0, -0.005})
		switch style {
		case longHair:
			hair.loft(8, ring{-0.09, 0, 0, -0.1}, ring{-0.04, 0.1, 0.04, -0.085}, ring{0.09, 0.106, 0.076, -0.042}, ring{0.19, 0.092, 0.08, -0.024})
		case ponytail:
			hair.move(0, -0.115, 0.19).pitch(-16).limb(5, 0.22, 0.036, 0.016)
		case hat:
			c.with(w.leather).loft(8, ring{0.2, 0, 0, 0}, ring{0.201, 0.16, 0.18, 0}, ring{0.22, 0.092, 0.108, -0.004},
				ring{0.29, 0.07, 0.082, -0.008}, ring{z: 0.305})
		}
	})
}

func carveFace(c chisel, w wardrobe) {
	c.loft(10, ring{0.012, 0.012, 0.012, 0.05}, ring{0.03, 0.052, 0.06, 0.032}, ring{0.085, 0.076, 0.092, 0.008},
		ring{0.17, 0.083, 0.1, 0}, ring{0.228, 0.064, 0.078, -0.004}, ring{0.255, 0, 0, -0.005})
	if !c.coarse {
		c.with(w.skin).move(0, 0.092, 0).loft(4, ring{0.088, 0, 0, 0.008}, ring{0.097, 0.016, 0.024, 0.004}, ring{0.148, 0.003, 0.004, 0})
	}
}
