package town_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit/bsp"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

func TestPortalsPointBackAndKnowTheirSide(t *testing.T) {
	r := built()
	for _, c := range r.cells {
		for i, portal := range c.CellPortals {
			opening := r.opening(c, portal)
			inwards := opening.Normal().Mul(0.05)
			if portal.Flags&dat.PortalSide == 0 {
				inwards = inwards.Mul(-1)
			}
			here, beyond := middle(opening).Add(inwards), middle(opening).Sub(inwards)
			if !r.holds(c, here) || r.holds(c, beyond) || !slices.Contains(r.structure(c).Portals, portal.PolygonID) {
				t.Fatalf("%08X: portal %d does not bound the cell on the side that it says", c.ID, i)
			}
			if portal.OtherCellID == dat.Outdoors {
				continue
			}
			other := r.neighbour(c, portal.OtherCellID)
			back := other.CellPortals[portal.OtherPortalID]
			if back.OtherCellID != uint16(c.ID) || int(back.OtherPortalID) != i || !coincide(opening, r.opening(other, back)) || !r.holds(other, beyond) {
				t.Fatalf("%08X: portal %d has no twin in %08X", c.ID, i, other.ID)
			}
		}
	}
}

// Each polygon must be within the cell. The next cell lies behind some walls, so
// a server would stop a body in the doorway if the tree called that solid.
func TestCellTreesAgreeWithTheirPolygons(t *testing.T) {
	r, done := built(), map[*dat.CellStruct]bool{}
	leafAt := func(node *dat.BSPNode, at mgl32.Vec3) *dat.BSPNode {
		for node.Tag != dat.TagLeaf {
			if height(node.Plane, at) > 0 {
				node = node.Pos
			} else {
				node = node.Neg
			}
		}
		return node
	}
	for _, c := range r.cells {
		s := r.structure(c)
		if done[s] {
			continue
		}
		done[s] = true
		for _, p := range s.Polygons {
			if slices.ContainsFunc(placed(p.Value, s.VertexArray, c.Position), func(at mgl32.Vec3) bool { return !r.holds(c, at) }) {
				t.Fatalf("%08X: polygon %d is outside the cell", c.ID, p.Key)
			}
		}
		for _, p := range s.PhysicsPolygons {
			outline := placed(p.Value, s.VertexArray, dat.Frame{Rotation: mgl32.QuatIdent()})
			at, out := middle(outline), outline.Normal().Mul(0.01)
			if behind := leafAt(s.PhysicsBSP, at.Sub(out)); behind.Solid != 0 || !slices.Contains(behind.Polygons, p.Key) {
				t.Fatalf("%08X: behind physics polygon %d is the leaf %+v", c.ID, p.Key, behind)
			}
		}
	}
	if len(done) < 50 {
		t.Errorf("only %d shapes", len(done))
	}
}

func TestBuildingPortalsMeetTheirEntryCells(t *testing.T) {
	r, doorways := built(), 0
	for block, info := range r.infos {
		if n := len(slices.Collect(r.cellsOf(block))); n != int(info.NumCells) {
			t.Errorf("%v has %d cells and counts %d", block, n, info.NumCells)
		}
		for _, b := range info.Buildings {
			for _, portal := range b.Portals {
				doorways++
				entry, shell := r.cells[block.Cell(portal.OtherCellID)], lookUp[*dat.GfxObj](r, b.ModelID)
				exit := entry.CellPortals[portal.OtherPortalID]
				open := slices.ContainsFunc(shell.Polygons, func(p dat.Pair[uint16, dat.Polygon]) bool {
					return !lookUp[*dat.Surface](r, shell.Surfaces[p.Value.PosSurface]).Textured() &&
						coincide(placed(p.Value, shell.VertexArray, b.Frame), r.opening(entry, exit))
				})
				if !open || exit.OtherCellID != dat.Outdoors || entry.Flags&dat.EnvCellSeenOutside == 0 || len(portal.StabList) != places.HouseCells {
					t.Errorf("%08X does not match the doorway of %08X", entry.ID, b.ModelID)
				}
			}
		}
	}
	if doorways < 50 {
		t.Errorf("only %d doorways", doorways)
	}
}

func TestVisibilityListsHoldAllThatRaysReach(t *testing.T) {
	r, random, longest := built(), rand.New(rand.NewPCG(3, 4)), 0
	within := func(p bsp.Polygon) mgl32.Vec3 {
		return p[0].Add(p[1].Sub(p[0]).Mul(random.Float32())).Add(p[3].Sub(p[0]).Mul(random.Float32()))
	}
	for _, block := range []land.Block{places.DungeonBlock, places.SmallDungeonBlock, places.HoltburgBlock} {
		for start := range r.cellsOf(block) {
			if slices.Contains(start.VisibleCells, uint16(start.ID)) {
				t.Fatalf("%08X lists itself", start.ID)
			}
			for range 12 {
				// Aiming through one portal at another finds the long, thin lines of sight.
				first := start.CellPortals[random.IntN(len(start.CellPortals))]
				far := r.neighbour(start, start.VisibleCells[random.IntN(len(start.VisibleCells))])
				from, to := within(r.opening(start, first)), within(r.opening(far, far.CellPortals[0]))
				reached := r.trace(start, from, to.Sub(from).Normalize())
				longest = max(longest, len(reached))
				for _, id := range reached {
					if !slices.Contains(start.VisibleCells, id) {
						t.Fatalf("%08X sees %04X from %v, and does not list it", start.ID, id, from)
					}
				}
			}
		}
	}
	if longest < 10 {
		t.Errorf("no ray went through more than %d cells", longest)
	}
}

// trace returns the cells that a ray from the boundary of a cell passes into.
func (r records) trace(c *dat.EnvCell, from, direction mgl32.Vec3) (reached []uint16) {
	for {
		i := slices.IndexFunc(c.CellPortals, func(portal dat.CellPortal) bool {
			opening := r.opening(c, portal)
			return portal.OtherCellID != dat.Outdoors && opening.Normal().Dot(direction) < -0.001 &&
				cast([]bsp.Polygon{opening}, from.Sub(direction.Mul(0.01)), direction) < 1e4
		})
		if i < 0 {
			return reached
		}
		c = r.neighbour(c, c.CellPortals[i].OtherCellID)
		reached = append(reached, uint16(c.ID))
	}
}

func TestDungeonsAreConnectedLitAndUnderground(t *testing.T) {
	r := built()
	for block, want := range map[land.Block]int{places.DungeonBlock: 4000, places.SmallDungeonBlock: 40} {
		arrival := places.DungeonArrival(block)
		queue, seen := []*dat.EnvCell{r.cells[arrival.Cell]}, map[uint16]bool{uint16(arrival.Cell): true}
		var listed, most int
		for ; len(queue) > 0; queue = queue[1:] {
			c, lit := queue[0], false
			for _, portal := range c.CellPortals {
				other := r.neighbour(c, portal.OtherCellID)
				lit = lit || r.hasLight(other)
				if !seen[portal.OtherCellID] {
					seen[portal.OtherCellID], queue = true, append(queue, other)
				}
			}
			if !lit && !r.hasLight(c) || c.Flags&dat.EnvCellSeenOutside != 0 {
				t.Fatalf("%08X is dark, or open to the sky", c.ID)
			}
			listed, most = listed+len(c.VisibleCells), max(most, len(c.VisibleCells))
		}
		t.Logf("%v: visibility lists of %d cells on average, %d at most", block, listed/want, most)
		if all := len(slices.Collect(r.cellsOf(block))); len(seen) != want || all != want || most > 72 {
			t.Errorf("%v: reached %d of %d cells, want %d", block, len(seen), all, want)
		}
		for _, p := range []land.Position{arrival, places.DungeonExit(block)} {
			if c := r.cells[p.Cell]; !r.holds(c, p.Origin) || cramped(r.cellSolids(c), p.Origin) {
				t.Errorf("no room at %v", p)
			}
		}
	}
}

func (r records) hasLight(c *dat.EnvCell) bool {
	return slices.ContainsFunc(c.StaticObjects, func(s dat.Stab) bool {
		setup := lookUp[*dat.Setup](r, s.ID)
		return setup != nil && len(setup.Lights) > 0
	})
}

func TestTheDungeonHasWalkableRampsAndReachesFarOut(t *testing.T) {
	const walkable = 0.66417414
	r, ramps, far := built(), 0, false
	for c := range r.cellsOf(places.DungeonBlock) {
		far = far || c.Position.Origin.Vec2() == mgl32.Vec2{1000, -1000}
		for node := r.structure(c).CellBSP; node.Tag != dat.TagLeaf; node = node.Pos {
			if up := node.Plane.Normal.Z(); up > 0 && up < 0.999 {
				if ramps++; up < walkable {
					t.Fatalf("%08X is too steep", c.ID)
				}
			}
		}
	}
	if ramps < 100 || !far {
		t.Errorf("%d ramps; a room at (1000, -1000): %v", ramps, far)
	}
	for small := range r.cellsOf(places.SmallDungeonBlock) {
		if large := r.cells[places.DungeonBlock.Cell(uint16(small.ID))]; large.Position != small.Position {
			t.Errorf("%08X is not where %08X is", small.ID, large.ID)
		}
	}
}
