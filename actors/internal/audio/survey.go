package audio

import (
	"acdream/internal/asset/sound"
	"acdream/internal/outdoors/land"
	"acdream/messages"
)

// throughWalls is how much of the countryside is heard in a house.
const throughWalls = 0.3

// survey finds what there is to hear round a listener, reusing the lists.
func survey(into *sound.Surroundings, m *messages.Listener) {
	*into = sound.Surroundings{Sources: into.Sources[:0], Terrains: into.Terrains[:0], Ambience: m.Ambience, Openness: openness(m)}
	for _, b := range m.Landblocks {
		if b == nil || b.Dungeon && b.Block != m.Position.Block() {
			continue
		}
		into.Terrains = append(into.Terrains, b.Terrain)
		for i := range b.Fixtures {
			if f := &b.Fixtures[i]; len(f.Refrains) > 0 {
				at := land.Position{Cell: b.Block.Cell(0), Origin: f.Origin}
				into.Sources = append(into.Sources, sound.Source{At: at, Refrains: f.Refrains, Ahead: f.Ahead})
			}
		}
	}
}

func openness(m *messages.Listener) float32 {
	if !m.Position.Indoors() {
		return 1
	}
	for _, b := range m.Landblocks {
		if b == nil || b.Block != m.Position.Block() {
			continue
		}
		if room, ok := b.Interior.Find(m.Position.Cell); ok && b.Interior.Cells[room].SeenOutside {
			return throughWalls
		}
	}
	return 0
}
