package install

import (
	"fmt"
	"math"

	"acdream/dat"
)

const mixedAdvice = "The data files seem to come from different sets: "

// Mixed returns a sentence if the files do not belong together, or else "". It
// reads only a few records, from where the game has a dungeon and three towns.
func Mixed(set *dat.Set) string {
	if notice := mixedIterations(set); notice != "" {
		return notice
	}
	const sample = 24
	named := map[uint32]bool{}
	for _, first := range []uint32{0x01900000, 0x7D640000, 0xA9B40000, 0xDA550000} {
		collectNames(set, first, sample, named)
	}
	// A few may be the game's own loose ends.
	if missing := countMissing(set.Portal, named); 4*missing > len(named) {
		return missingNotice(missing, len(named))
	}
	return ""
}

// MixedAnywhere is Mixed, but reads every record of the cell file, and tells of any loose end.
func MixedAnywhere(set *dat.Set) string {
	if notice := mixedIterations(set); notice != "" {
		return notice
	}
	named := map[uint32]bool{}
	collectNames(set, 0, math.MaxInt, named)
	if missing := countMissing(set.Portal, named); missing > 0 {
		return missingNotice(missing, len(named))
	}
	return ""
}

func missingNotice(missing, named int) string {
	return fmt.Sprintf("%s%s lacks %d of %d models and surfaces that %s names.",
		mixedAdvice, dat.Portal.FileName(), missing, named, dat.Cell.FileName())
}

// mixedIterations finds a file from before the end of retail beside one from then or later.
func mixedIterations(set *dat.Set) string {
	endOfRetail := [...]int32{dat.Portal: 2072, dat.Cell: 982, dat.HighRes: 497, dat.Local: 994}
	var early, late string
	for kind, last := range endOfRetail {
		file := set.File(dat.Kind(kind))
		if file == nil {
			continue
		}
		iteration, err := file.Iteration()
		if err != nil {
			continue // damage is told where it is met
		}
		if iteration.Total < last {
			early = fmt.Sprintf("%s is at iteration %d of %d", file.Kind().FileName(), iteration.Total, last)
		} else {
			late = file.Kind().FileName()
		}
	}
	if early == "" || late == "" {
		return ""
	}
	return mixedAdvice + late + " is from the end of retail or later, but " + early + "."
}

// collectNames adds the portal records that so many cell records name, from an id on.
func collectNames(set *dat.Set, first uint32, records int, named map[uint32]bool) {
	for e, err := range set.Cell.Entries(first, dat.IterationID-1) {
		records--
		if records < 0 {
			return
		}
		if err != nil || uint16(e.ID) == dat.LandBlockSuffix {
			continue
		}
		var placed []dat.Stab
		switch r, _ := set.Cell.Record(e.ID); r := r.(type) {
		case *dat.LandBlockInfo:
			placed = r.Objects
			for _, b := range r.Buildings {
				named[b.ModelID] = true
			}
		case *dat.EnvCell:
			placed = r.StaticObjects
			named[dat.EnvironmentBase+uint32(r.EnvironmentID)] = true
			for _, surface := range r.Surfaces {
				named[dat.SurfaceBase+uint32(surface)] = true
			}
		}
		for _, s := range placed {
			named[s.ID] = true
		}
	}
}

func countMissing(portal *dat.File, named map[uint32]bool) (missing int) {
	for id := range named {
		if _, found, err := portal.Lookup(id); !found && err == nil && id != 0 {
			missing++
		}
	}
	return missing
}
