package inspect

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

const plainID, infoID, roomID = 0xA9B4FFFF, 0xA9B4FFFE, 0xA9B40100

// soundCells are a plain with a house, its neighbours, and a coast whose zeros are its own.
func soundCells() dattest.Records {
	upright := dat.Frame{Rotation: mgl32.QuatIdent()}
	plain := func() *dat.LandBlock {
		r := &dat.LandBlock{}
		for i := range r.Height {
			r.Height[i] = 40
			r.Terrain[i] = 4
		}
		return r
	}
	coast := plain()
	clear(coast.Height[36:])
	clear(coast.Terrain[36:])
	return dattest.Records{
		plainID: plain(), 0xA9B3FFFF: plain(), 0xA9B5FFFF: plain(), 0xAAB4FFFF: coast, 0xABB4FFFF: &dat.LandBlock{},
		infoID: &dat.LandBlockInfo{
			Objects:   []dat.Stab{{ID: dat.GfxObjBase, Frame: upright}},
			Buildings: []dat.Building{{Frame: upright, Portals: []dat.BuildingPortal{{OtherCellID: 0x100, StabList: []uint16{0x100}}}}},
		},
		roomID: &dat.EnvCell{
			Flags: dat.EnvCellHasStatics, Position: upright, CellPortals: []dat.CellPortal{{OtherCellID: dat.Outdoors}},
			VisibleCells: []uint16{0x101}, StaticObjects: []dat.Stab{{ID: dat.GfxObjBase, Frame: upright}},
		},
	}
}

func TestVerifyFindsZerosInsideACellRecord(t *testing.T) {
	ground := func(c dattest.Records) *dat.LandBlock { return c[plainID].(*dat.LandBlock) }
	info := func(c dattest.Records) *dat.LandBlockInfo { return c[infoID].(*dat.LandBlockInfo) }
	room := func(c dattest.Records) *dat.EnvCell { return c[roomID].(*dat.EnvCell) }
	for name, c := range map[string]struct {
		damage func(dattest.Records)
		failed []string
	}{
		"nothing":             {func(dattest.Records) {}, nil},
		"one low vertex":      {func(c dattest.Records) { ground(c).Height[9] = 0 }, nil},
		"heights":             {func(c dattest.Records) { clear(ground(c).Height[30:39]) }, []string{"A9B4FFFF"}},
		"the last heights":    {func(c dattest.Records) { clear(ground(c).Height[72:]) }, []string{"A9B4FFFF"}},
		"terrain":             {func(c dattest.Records) { clear(ground(c).Terrain[20:29]) }, []string{"A9B4FFFF"}},
		"an object":           {func(c dattest.Records) { info(c).Objects[0] = dat.Stab{} }, []string{"A9B4FFFE"}},
		"a building":          {func(c dattest.Records) { info(c).Buildings[0].Frame = dat.Frame{} }, []string{"A9B4FFFE"}},
		"a building's rooms":  {func(c dattest.Records) { clear(info(c).Buildings[0].Portals[0].StabList) }, []string{"A9B4FFFE"}},
		"a room's place":      {func(c dattest.Records) { room(c).Position = dat.Frame{} }, []string{"A9B40100"}},
		"a room's doorway":    {func(c dattest.Records) { clear(room(c).CellPortals) }, []string{"A9B40100"}},
		"the rooms in sight":  {func(c dattest.Records) { clear(room(c).VisibleCells) }, []string{"A9B40100"}},
		"a room's furnishing": {func(c dattest.Records) { clear(room(c).StaticObjects) }, []string{"A9B40100"}},
	} {
		cells := soundCells()
		c.damage(cells)
		var failed []string
		for _, f := range verify(t, dattest.Dir(t, nil, cells)).Failures {
			if strings.Contains(f.Error, "zeros") {
				failed = append(failed, f.ID)
			}
		}
		if !slices.Equal(failed, c.failed) {
			t.Errorf("with zeros for %s, %v failed; want %v", name, failed, c.failed)
		}
	}
}
