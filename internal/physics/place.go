package physics

import (
	"errors"
	"fmt"

	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

// ErrNotLoaded is the error for a position whose landblock has not been loaded yet.
var ErrNotLoaded = errors.New("its landblock has not loaded")

// snapMetres is how near a floor a placed body is taken to be standing on it.
const snapMetres = 0.1

// Place puts a body, at rest, where a server says that it is: out of the ground
// and of any wall that it overlaps, and standing if there is a floor at its feet.
// After an error the body is as it was.
func (s *Space) Place(b *Body, p land.Position) error {
	p, in, err := s.resolve(p)
	if err != nil {
		return err
	}
	b.position, b.velocity, b.footing, b.floor, b.stall = p, vec{}, airborne, floor{}, stall{}
	if in.outdoors() {
		b.position.Origin[2] = max(p.Origin[2], wadingZ(s.scene[p.Block()].terrain, p.Origin))
	}
	m := newMover(&s.vicinity, b, in)
	m.room = in.holding(m.center)
	m.survey(s.scene, m.radius, false)
	m.drift(vec{})
	m.takeOccupants(s.occupants, b)
	m.forgiveOverlaps()
	b.floor.z = m.center[2] - m.radius
	if at, ok := m.fit(m.center, reach{up: m.radius, down: snapMetres, slope: snapMetres}); ok && at.supported {
		m.center, m.room, b.floor, b.footing = at.center, at.room, at.floor, standing
	}
	m.commit()
	return nil
}

// PlaceOnGround is Place for a position that a person chose, whose height may
// mean nothing. Outdoors the body goes on the terrain, or into the room of a
// building that stands there. Indoors it falls to the floor.
func (s *Space) PlaceOnGround(b *Body, p land.Position) error {
	if !p.Indoors() {
		p.Origin[2] = 0
	}
	p, in, err := s.resolve(p)
	if err != nil {
		return err
	}
	if in.outdoors() {
		set := s.scene[p.Block()]
		p.Origin[2] = wadingZ(set.terrain, p.Origin)
		if cell := set.rooms.LocateBody(interior.Outside, p.Origin.Add(b.spheres[0].Center)); cell != interior.Outside {
			p.Cell = set.rooms.Cells[cell].ID
		}
	}
	return s.Place(b, p)
}

// Drop puts a thing, such as an item, exactly where a server says that it is.
// It is Grounded, and needs no steps, if it rests on something, is sunk in it, or
// has no sphere: the game moves no such thing. Otherwise each Step lets it fall.
// After an error the body is as it was.
func (s *Space) Drop(b *Body, p land.Position) error {
	p, in, err := s.resolve(p)
	if err != nil {
		return err
	}
	b.position, b.velocity, b.footing, b.floor, b.stall = p, vec{}, airborne, floor{}, stall{}
	m := newMover(&s.vicinity, b, in)
	m.survey(s.scene, m.radius, false)
	m.takeOccupants(s.occupants, b)
	terrain, ok := m.ground(m.center)
	rests := ok && in.outdoors() && terrain.z >= m.center[2]-snapMetres
	m.perches(m.center, m.radius, func(under perch, _ bool) {
		rests = rests || under.z >= m.center[2]-snapMetres && under.z <= m.center[2]+2*m.radius
	})
	if rests || b.sphereless {
		b.footing, b.floor = standing, floor{z: m.center[2] - m.radius}
	}
	return nil
}

// resolve checks a position, and returns it normalised, with its room.
func (s *Space) resolve(p land.Position) (land.Position, room, error) {
	normal, onMap := p.Normalize()
	if !onMap || !(p.Origin.Len() <= maxMetres) {
		return p, room{}, fmt.Errorf("position %v is off the map", p)
	}
	if s.scene[normal.Block()] == nil {
		return p, room{}, fmt.Errorf("position %v: %w", p, ErrNotLoaded)
	}
	in, ok := s.scene.roomOf(normal)
	if !ok {
		return p, room{}, fmt.Errorf("position %v: the data files have no such cell", p)
	}
	normal.Rotation = unit(p.Rotation)
	return normal, in, nil
}

// wadingZ returns the height at which a body stands on the terrain under p.
func wadingZ(terrain *land.Terrain, p vec) float32 {
	z, _ := terrain.Ground(p[0], p[1])
	return z - terrain.WaterDepth(p[0], p[1])
}

// holding returns the room that a point said to be in r is really in. A server
// names the cell of a body's last step, or of its feet.
func (r room) holding(p vec) room {
	if r.outdoors() {
		return r
	}
	switch cell := r.set.rooms.LocateBody(r.cell, p); {
	case cell != interior.Outside:
		return room{r.set, cell}
	case r.set.rooms.Cells[r.cell].SeenOutside:
		return room{}
	default:
		return r
	}
}
