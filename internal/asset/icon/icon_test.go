package icon

import (
	"image/color"
	"strings"
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
	"acdream/messages/play"
)

var (
	none, white, ink = color.RGBA{}, color.RGBA{255, 255, 255, 255}, color.RGBA{0, 0, 0, 255}

	steel, gem, cloth          = color.RGBA{1, 0, 0, 255}, color.RGBA{2, 0, 0, 255}, color.RGBA{3, 0, 0, 255}
	armour, untyped, scarab    = color.RGBA{0, 1, 0, 255}, color.RGBA{0, 2, 0, 255}, color.RGBA{0, 3, 0, 255}
	fire, plain, harm, help    = color.RGBA{0, 0, 1, 255}, color.RGBA{0, 0, 2, 255}, color.RGBA{0, 0, 3, 255}, color.RGBA{0, 0, 4, 255}
	selfBadge, fellowshipBadge = color.RGBA{5, 5, 0, 255}, color.RGBA{6, 6, 0, 255}
)

// quarters is the colours of four upright stripes.
type quarters [4]color.RGBA

func even(c color.RGBA) quarters { return quarters{c, c, c, c} }

type files dattest.Records

func (f files) image(side uint32, q quarters) uint32 {
	id := 0x06000001 + uint32(len(f))
	record := &dat.RenderSurface{Width: side, Height: side, Format: dat.FormatA8R8G8B8}
	for i := range side * side {
		c := q[i%side*4/side]
		record.Data = append(record.Data, c.B, c.G, c.R, c.A)
	}
	f[id] = record
	return id
}

func (f files) list(entries map[uint32]quarters) uint32 {
	record := &dat.IDMap{}
	for key, q := range entries {
		record.IDs = append(record.IDs, dat.Pair[uint32, uint32]{Key: key, Value: f.image(32, q)})
	}
	id := dat.IDMapBase + 1 + uint32(len(f))
	f[id] = record
	return id
}

func TestCompose(t *testing.T) {
	f := files{}
	sword, large := f.image(32, quarters{steel, white, none, none}), f.image(64, quarters{steel, white, none, gem})
	overlay, underlay := f.image(32, quarters{gem}), f.image(32, quarters{cloth, cloth, cloth})
	whiteOverlay := f.image(32, quarters{white})
	f[dat.IDMapBase] = &dat.IDMap{IDs: dat.Map[uint32, uint32]{
		{Key: 0x10000004, Value: f.list(map[uint32]quarters{2: even(armour), 0x21: even(untyped)})},
		{Key: 0x10000005, Value: f.list(map[uint32]quarters{6: even(fire), 0x21: even(plain)})},
		{Key: 0x10000006, Value: f.list(map[uint32]quarters{3: even(scarab)})},
		{Key: 0x10000007, Value: f.list(map[uint32]quarters{1: even(harm), 2: even(help), 3: {3: selfBadge}, 4: {3: fellowshipBadge}})},
	}}
	dats := dattest.Set(t, dattest.Records(f), nil)

	for name, c := range map[string]struct {
		icon  play.Icon
		want  quarters
		fault string
	}{
		"plain":            {play.Icon{Image: sword}, quarters{steel, white}, ""},
		"of another size":  {play.Icon{Image: large}, quarters{steel, white, none, gem}, ""},
		"item":             {play.Icon{Style: play.ItemIcon, Image: sword}, quarters{steel, plain, untyped, untyped}, ""},
		"every layer":      {play.Icon{Style: play.ItemIcon, Image: sword, Overlay: overlay, Underlay: underlay, ItemType: 0x6, Effects: 0x60}, quarters{gem, fire, cloth, armour}, ""},
		"unlisted effect":  {play.Icon{Style: play.ItemIcon, Image: sword, ItemType: 2, Effects: 0x1000}, quarters{steel, plain, armour, armour}, ""},
		"dragged":          {play.Icon{Style: play.DraggedIcon, Image: sword, Overlay: whiteOverlay, Underlay: underlay, Effects: 0x20}, quarters{fire, fire}, ""},
		"spell":            {play.Icon{Style: play.SpellIcon, Image: sword, Power: 3}, quarters{steel, help, scarab, scarab}, ""},
		"reversed on self": {play.Icon{Style: play.SpellIcon, Image: sword, Power: 3, SpellFlags: 0x18}, quarters{steel, harm, scarab, selfBadge}, ""},
		"fellowship":       {play.Icon{Style: play.SpellIcon, Image: sword, Power: 3, SpellFlags: 0x2008}, quarters{steel, help, scarab, fellowshipBadge}, ""},
		"component":        {play.Icon{Style: play.ComponentIcon, Image: sword}, quarters{steel, ink}, ""},
		"a lost overlay":   {play.Icon{Style: play.DraggedIcon, Image: sword, Overlay: 0x06009999}, quarters{steel, plain}, "06009999"},
	} {
		picture, err := Compose(dats, c.icon)
		if picture == nil || (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s: the error is %v", name, err)
			continue
		}
		// The first and the last lie in the border.
		got := quarters{picture.RGBAAt(0, 0), picture.RGBAAt(12, 5), picture.RGBAAt(20, 20), picture.RGBAAt(33, 33)}
		if got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if picture, err := Compose(dats, play.Icon{Style: play.ItemIcon, Image: 0x06009999}); picture != nil || err == nil {
		t.Errorf("an icon with no image gave %v", err)
	}
}
