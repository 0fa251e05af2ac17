package demo

import (
	"image"
	"image/color"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
)

func itemSetups() (ids []uint32) {
	for _, span := range [][2]uint32{{cast.Sword, cast.Wand}, {cast.Pack, cast.Taper}, {cast.Chest, cast.Grave}, {cast.AcidBolt, cast.VoidBolt}} {
		for id := span[0]; id <= span[1]; id++ {
			ids = append(ids, id)
		}
	}
	return ids
}

func (w openedWorld) testItems(t *testing.T) {
	// ACE names these two itself. Without the first, a monster that looks for a line of fire ends it.
	const sightArrow, treasureCorpse = 0x02000124, 0x02000EC4
	for _, id := range append(itemSetups(), sightArrow, treasureCorpse) {
		m := w.model(t, model.Look{ID: id})
		if len(m.Setup.Spheres)+len(m.Setup.CylSpheres) == 0 {
			t.Errorf("%08X has nothing to collide with", id)
		}
	}
	for id := uint32(cast.Helm); id <= cast.Vambraces; id++ {
		table, err := w.ClothingTable(id)
		must(t, err)
		fit, _ := table.Fits.Entries.Get(cast.PersonSetup)
		if len(fit.Parts) == 0 {
			t.Errorf("armour %08X covers nothing", id)
		}
		for _, part := range fit.Parts {
			w.model(t, model.Look{ID: part.GfxObjID})
		}
	}
	const lid = 1
	chest := anim.NewPlayer(w.model(t, model.Look{ID: cast.Chest}).Motions)
	for _, step := range []struct {
		command anim.Command
		open    bool
	}{{anim.Off, false}, {anim.On, true}, {anim.Off, false}} {
		chest.Set(anim.State{Forward: anim.Drive{Command: step.command, Speed: 1}})
		front := chest.Step(1).Pose[lid].Rotation.Rotate(dat.Vec3{0, 1, 0})
		if front.Z() > 0.9 != step.open {
			t.Errorf("after %08X the lid points along %v", step.command, front)
		}
	}
}

func (w openedWorld) icon(t *testing.T, id uint32) *image.NRGBA {
	t.Helper()
	surface, err := w.RenderSurface(id)
	must(t, err)
	img, err := w.Image(surface, dat.ImageOptions{})
	must(t, err)
	if img.Rect != image.Rect(0, 0, 32, 32) {
		t.Fatalf("icon %08X is %v", id, img.Rect)
	}
	return img
}

// A client recolours pure white, so that must be exactly the pixels between a picture and its surroundings.
func (w openedWorld) checkOutline(t *testing.T, id uint32) {
	t.Helper()
	img, white := w.icon(t, id), color.NRGBA{255, 255, 255, 255}
	drawn := func(x, y int) bool { return img.NRGBAAt(x, y).A == 255 && img.NRGBAAt(x, y) != white }
	var area int
	for i := range 32 * 32 {
		x, y := i%32, i/32
		if drawn(x, y) {
			area++
		} else if beside := drawn(x-1, y) || drawn(x+1, y) || drawn(x, y-1) || drawn(x, y+1); beside != (img.NRGBAAt(x, y) == white) {
			t.Fatalf("icon %08X has %v at %d, %d", id, img.NRGBAAt(x, y), x, y)
		}
	}
	if area < 100 {
		t.Errorf("icon %08X has only %d pixels", id, area)
	}
}

func (w openedWorld) testIcons(t *testing.T) {
	icons := map[uint32]bool{}
	for _, id := range itemSetups() {
		icons[cast.Icon(id)] = true
	}
	for id := uint32(cast.Hat); id <= cast.Vambraces; id++ {
		icons[cast.Icon(id)] = true
	}
	spells, err := w.SpellTable(dat.SpellTableID)
	must(t, err)
	for _, s := range spells.Spells.Entries {
		icons[s.Value.Icon] = true
	}
	components, err := w.ComponentTable(dat.ComponentTableID)
	must(t, err)
	for _, c := range components.Components.Entries {
		icons[c.Value.Icon] = true
	}
	skills, err := w.SkillTable(dat.SkillTableID)
	must(t, err)
	for _, s := range skills.Skills.Entries {
		icons[s.Value.IconID] = true
	}
	for id := range icons {
		w.checkOutline(t, id)
	}

	master, err := w.MasterMap()
	must(t, err)
	for group, count := range map[uint32]int{0x10000004: 0x21, 0x10000005: 14, 0x10000006: 10, 0x10000007: 4} {
		id, _ := master.IDs.Get(group)
		images, err := w.IDMap(id)
		must(t, err)
		if len(images.IDs) != count {
			t.Errorf("group %08X has %d images, want %d", group, len(images.IDs), count)
		}
		for _, entry := range images.IDs {
			w.icon(t, entry.Value)
		}
	}
}
