package convex

import (
	"cmp"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/bsp"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/room"
)

// The upward part of the normal of a face that looks up, and of one that looks down.
const up, down = 0.5, -0.5

// The places of a cell's surfaces in its list.
const (
	wallSlot = iota
	floorSlot
	ceilingSlot
	openingSlot
	paneSlot
)

// Build adds the building's records to a catalog, and returns its entry for a
// LandBlockInfo and how many cells it has. Opening is an untextured surface.
func (b *Building) Build(catalog *kit.Catalog, opening uint32, site room.Site) (dat.Building, int) {
	shell := b.shell(catalog, opening)
	built := dat.Building{ModelID: shell, Frame: site.Frame, NumLeaves: catalog.Leaves(shell)}
	if len(b.cells) == 0 {
		return built, 0
	}
	environment := &dat.Environment{ID: catalog.NewID(dat.EnvironmentBase)}
	var all []uint16
	for i := range b.cells {
		all = append(all, site.Cell(i))
	}
	for i := range b.cells {
		c := &b.cells[i]
		environment.Cells = append(environment.Cells, dat.Pair[uint32, dat.CellStruct]{Key: uint32(i), Value: c.structure()})
		record := b.record(i, opening, site)
		record.EnvironmentID = uint16(environment.ID)
		for n, p := range c.portals {
			if p.to == room.Outdoors {
				record.CellPortals[n].OtherPortalID = uint16(len(built.Portals))
				built.Portals = append(built.Portals, dat.BuildingPortal{
					Flags: dat.PortalExactMatch | dat.PortalSide, OtherCellID: site.Cell(i), OtherPortalID: uint16(n), StabList: all,
				})
			}
		}
		catalog.PutIn(dat.Cell, record.ID, record)
	}
	catalog.Put(environment.ID, environment)
	return built, len(b.cells)
}

func (b *Building) shell(catalog *kit.Catalog, opening uint32) uint32 {
	var drawn, solid kit.Mesh
	pen := drawn.Pen(b.Wall).Tile(material.BayM, material.BayM)
	for _, c := range b.cells {
		for _, p := range c.portals {
			if p.to == room.Outdoors {
				p.draw(pen.With(cmp.Or(p.pane, opening)), p.polygon)
			}
		}
	}
	faces := b.outside()
	for i, face := range stitched(faces) {
		solid.Pen(0).Patch(faces[i]...)
		switch z := face.Normal()[2]; {
		case z > up:
			drawFace(pen.With(b.Roof), face)
		case z > down:
			drawFace(pen, face)
		}
	}
	return catalog.GfxObj(kit.Shape{Mesh: &drawn, Solid: &solid})
}

// drawFace draws a stitched face as triangles round its middle. A fan from one
// corner would skip the corners along the edges beside it.
func drawFace(pen kit.Pen, face bsp.Polygon) {
	var middle vec
	for _, corner := range face {
		middle = middle.Add(corner.Mul(1 / float32(len(face))))
	}
	for i, corner := range face {
		pen.Patch(middle, corner, face[(i+1)%len(face)])
	}
}

func (p portal) draw(pen kit.Pen, polygon bsp.Polygon) {
	if p.pane == 0 {
		pen.Portal().Patch(polygon...)
		return
	}
	pen.Tile(1, 1).Pane().Patch(polygon...)
}

func (c *cell) structure() dat.CellStruct {
	var drawn, solid kit.Mesh
	pen := drawn.Pen(openingSlot).Tile(material.BayM, material.BayM)
	// Portals come first, so that each one's polygon has its own number. As in
	// the game, one faces its room unless it leads outdoors.
	for _, p := range c.portals {
		switch {
		case p.to != room.Outdoors:
			p.draw(pen, reversed(p.polygon))
		case p.pane != 0:
			p.draw(pen.With(paneSlot).TwoSided(), p.polygon)
		default:
			p.draw(pen, p.polygon)
		}
	}
	walls := c.walls()
	for i, wall := range stitched(walls) {
		slot := uint32(wallSlot)
		switch z := wall.Normal()[2]; {
		case z > up:
			slot = floorSlot
		case z < down:
			slot = ceilingSlot
		}
		drawFace(pen.With(slot), wall)
		solid.Pen(wallSlot).Patch(walls[i]...)
	}
	var hull []dat.Plane
	for _, face := range c.shape {
		hull = append(hull, reversed(face).Plane())
	}
	return kit.CellStruct(&drawn, &solid, hull)
}

// record returns a room's EnvCell, which sees every other room of the building.
func (b *Building) record(n int, opening uint32, site room.Site) *dat.EnvCell {
	c := &b.cells[n]
	record := &dat.EnvCell{
		ID: site.Block.Cell(site.Cell(n)), Flags: dat.EnvCellSeenOutside, CellStructure: uint16(n), Position: site.Frame,
		Surfaces: []uint16{
			wallSlot: uint16(c.surfaces.Wall), floorSlot: uint16(c.surfaces.Floor), ceilingSlot: uint16(c.surfaces.Ceiling), openingSlot: uint16(opening),
		},
	}
	for i, p := range c.portals {
		stored := dat.CellPortal{Flags: dat.PortalExactMatch | dat.PortalSide, PolygonID: uint16(i), OtherCellID: site.Cell(p.to), OtherPortalID: uint16(p.back)}
		if p.to == room.Outdoors {
			stored.Flags = room.ExitFlags
		}
		if p.pane != 0 {
			record.Surfaces = append(record.Surfaces[:paneSlot], uint16(p.pane))
		}
		record.CellPortals = append(record.CellPortals, stored)
	}
	for other := range b.cells {
		if other != n {
			record.VisibleCells = append(record.VisibleCells, site.Cell(other))
		}
	}
	for _, thing := range c.things {
		record.Flags |= dat.EnvCellHasStatics
		record.StaticObjects = append(record.StaticObjects, dat.Stab{ID: thing.ID, Frame: kit.Within(site.Frame, thing.Frame)})
	}
	if b.Guard != 0 {
		record.Flags |= dat.EnvCellHasRestriction
		record.RestrictionObj = b.Guard
	}
	return record
}
