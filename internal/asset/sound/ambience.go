package sound

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

const (
	// A vertex of the terrain counts in full within fullMetres, then by the
	// square of its distance, and not at all past farthestMetres.
	fullMetres, farthestMetres = 20, 120
	// leastShare of the country is needed for its sounds to be played at all.
	leastShare = 0.03
	// callMetres is how far off a bird or a frog is put, on the side of its country.
	callMetres = 8
	// leastWait keeps a table with no rates from starting a sound in every mix.
	leastWait = 0.1
)

// Ambient is one sound of a kind of country.
type Ambient struct {
	dat.AmbientSound
	Table Table
}

// Ambience is what each kind of country sounds like. It is immutable.
type Ambience struct {
	Region *dat.RegionDesc
	Tables [][]Ambient // as the Region's SoundTables
}

// tableAt returns the index of the table for a vertex, or false if it has none.
func (a *Ambience) tableAt(w land.Word) (int, bool) {
	types := a.Region.TerrainTypes
	if w.Type() >= len(types) || w.SceneSlot() >= len(types[w.Type()].SceneTypes) {
		return 0, false
	}
	scene := uint64(types[w.Type()].SceneTypes[w.SceneSlot()])
	if scene >= uint64(len(a.Region.SceneTypes)) {
		return 0, false
	}
	table := a.Region.SceneTypes[scene].StbIndex
	return int(table), uint64(table) < uint64(len(a.Tables))
}

// country is the ambient sounds that a listener is among.
type country struct {
	heard   []heardAmbient
	earlier []heardAmbient
	tracts  []tract // by table
	random  *rand.Rand
}

// A tract is all the vertices in earshot that have one table.
type tract struct {
	weight float32
	toward mgl32.Vec3
}

type heardAmbient struct {
	*Ambient
	share  float32
	toward mgl32.Vec3 // zero when its country is all round, and at most a unit
	due    float64    // 0 until it has been scheduled
}

func newCountry() country { return country{random: rand.New(rand.NewPCG(1, 2))} }

// survey weighs the terrain round a listener. Sounds that go on keep their schedule.
func (c *country) survey(at land.Position, around *Surroundings) {
	c.earlier, c.heard = c.heard, c.earlier[:0]
	a := around.Ambience
	if a == nil || at.Cell == 0 || around.Openness == 0 {
		return
	}
	c.tracts = append(c.tracts[:0], make([]tract, len(a.Tables))...)
	var total float32
	for _, t := range around.Terrains {
		total += c.weigh(a, t, at.OriginFrom(t.Block))
	}
	for i, t := range c.tracts {
		if !(t.weight/total >= leastShare) {
			continue
		}
		for j := range a.Tables[i] {
			h := heardAmbient{Ambient: &a.Tables[i][j], share: around.Openness * t.weight / total, toward: t.toward.Mul(1 / t.weight)}
			if k := slices.IndexFunc(c.earlier, func(e heardAmbient) bool { return e.Ambient == h.Ambient }); k >= 0 {
				h.due = c.earlier[k].due
			}
			c.heard = append(c.heard, h)
		}
	}
}

// weigh adds a landblock's vertices to the tracts, and returns the weight of those that have a table.
func (c *country) weigh(a *Ambience, t *land.Terrain, ear mgl32.Vec3) (total float32) {
	for x := range land.BlockCells { // the last row is the next landblock's first
		for y := range land.BlockCells {
			way := mgl32.Vec3{float32(x) * land.CellSize, float32(y) * land.CellSize, t.Height(x, y)}.Sub(ear)
			metres := max(way.Len(), fullMetres)
			if table, ok := a.tableAt(t.Word(x, y)); ok && metres < farthestMetres {
				weight, tract := fullMetres*fullMetres/(metres*metres), &c.tracts[table]
				tract.weight, tract.toward = tract.weight+weight, tract.toward.Add(way.Mul(weight/metres))
				total += weight
			}
		}
	}
	return total
}

func (c *country) share(a *Ambient) float32 {
	for i := range c.heard {
		if c.heard[i].Ambient == a {
			return c.heard[i].share
		}
	}
	return 0
}

// startAmbients starts those that fall due between two times. A continuous one
// plays each MinRate seconds, as loud as its share of the country. Any other
// waits from MinRate to MaxRate, and is as likely as its share.
func (c *country) startAmbients(m *Mixer, from, to float64) {
	for i := range c.heard {
		h := &c.heard[i]
		continuous := h.BaseChance == 0
		if h.due == 0 && !continuous {
			h.due = from + c.wait(h.MinRate, h.MaxRate)
		}
		if h.due = max(h.due, from); h.due >= to {
			continue
		}
		clip := h.Table.Pick(h.SoundType, c.random)
		v := voice{Cue: Cue{clip.Wave, clip.Volume * h.Volume, m.listener}, frame: -int((h.due - from) * Rate)}
		if continuous {
			v.ambient = h.Ambient
			h.due += c.wait(h.MinRate, h.MinRate)
		} else {
			clip.Probability *= h.BaseChance * h.share
			v.At.Origin = v.At.Origin.Add(c.somewhere(h.toward))
			h.due += c.wait(h.MinRate, h.MaxRate)
		}
		if clip.Plays(c.random) {
			m.start(v)
		}
	}
}

func (c *country) wait(least, most float32) float64 {
	if seconds := least + (most-least)*c.random.Float32(); seconds > leastWait {
		return float64(seconds)
	}
	return leastWait
}

// somewhere returns the way to a call, which is the more likely to lie toward
// its country the more that is to one side.
func (c *country) somewhere(toward mgl32.Vec3) mgl32.Vec3 {
	anywhere := land.HeadingQuat(360 * c.random.Float32()).Rotate(mgl32.Vec3{0, 1, 0})
	return toward.Add(anywhere.Mul(1 - toward.Len())).Mul(callMetres)
}
