package landscape

// settle clears each site and lays fields about it.
func (m *Map) settle(g ground, seed noise) {
	const (
		farmland = 0.8 // landblocks beyond the site
		bailey   = 1.1 // landblocks from the middle of the fortress to its walls
	)
	crops := [...]Terrain{Wheat, Wheat, Ploughland, LushGrass, FlowerMeadow}
	for _, s := range m.Sites {
		g.heights.around(s.centre(), s.halfWidth()+farmland, func(i int, p point) {
			v := &m.vertices[i]
			arid := v.Terrain == YellowSand || v.Terrain == Dunes || v.Terrain == RockySand || v.Terrain == PatchyDirt
			// A field is 3 vertices by 2.
			plot := seed.hash(i/fullSide/2*fullSide + i%fullSide/3)
			switch out := s.outside(p); {
			case out == 0 && arid, s.Kind == Fortress && s.fromCentre(p) < bailey:
				v.Terrain, v.Cover = PackedDirt, Bare
			case out == 0:
				v.Terrain, v.Cover = Grassland, Bare
			case s.Kind == Fortress || arid || g.shore.v[i] < 2 || abs(g.heights.v[i]-s.GroundM) > 9:
			case out < farmland && plot < 0.3:
				v.Terrain, v.Cover = crops[int(plot/0.3*float32(len(crops)))], Bare
			}
		})
	}
}
