package ground

import ls "acdream/internal/demo/landscape"

// A recipe names a terrain type and paints its texture.
type recipe struct {
	name  string
	paint func(b *brush)
}

const turf = 26000 // blades enough to hide the soil

func recipes() [ls.Road + 1]recipe {
	return [...]recipe{
		ls.BarrenRock: {"Barren rock", func(b *brush) { b.soil(0x5E5C5E, 0x8E8A86, 0.4).fracture(1) }},
		ls.Grassland: {"Grassland", func(b *brush) {
			b.soil(0x4C7030, 0x749040, 0.3).blades(turf, 0x466C2C, 0x90AC50).flecks(60, 1.3, 0xE8E8D0, 0xE0D060)
		}},
		ls.Ice:       {"Ice", func(b *brush) { b.soil(0x9CC4DC, 0xD4E8F4, 0.06).fracture(0.3) }},
		ls.LushGrass: {"Lush grass", func(b *brush) { b.soil(0x3A642A, 0x5C8636, 0.3).blades(turf, 0x366428, 0x78A444) }},
		ls.Marsh: {"Marsh", func(b *brush) {
			b.soil(0x44582C, 0x667438, 0.3).blades(turf/2, 0x405828, 0x8C9848).patches(0x38504C, 0.3)
		}},
		ls.Mud:      {"Mud", func(b *brush) { b.soil(0x483C2C, 0x6C5C40, 0.3).patches(0x4C5834, 0.25) }},
		ls.Obsidian: {"Obsidian", func(b *brush) { b.soil(0x1C1A22, 0x3C3844, 0.4).fracture(1.3) }},
		ls.PackedDirt: {"Packed dirt", func(b *brush) {
			b.soil(0x846C4C, 0xA48C64, 0.25).fracture(0.15).flecks(500, 2, 0x988C78, 0x746450)
		}},
		ls.PatchyDirt: {"Patchy dirt", func(b *brush) {
			b.soil(0xA08858, 0xC0A870, 0.25).patches(0x8C8C4C, 0.3).blades(turf/10, 0x787838, 0xB0A860)
		}},
		ls.PatchyGrass: {"Patchy grass", func(b *brush) {
			b.soil(0x5C7836, 0x809448, 0.3).patches(0x8C7C50, 0.3).blades(turf/2, 0x547434, 0x9CAC58)
		}},
		ls.YellowSand: {"Yellow sand", func(b *brush) { b.soil(0xCCB47C, 0xE0CC98, 0.12).ridges(36, 5, 0.09) }},
		ls.GreySand: {"Grey sand", func(b *brush) {
			b.soil(0xA09C8C, 0xC0BAA8, 0.18).ridges(30, 5, 0.06).flecks(400, 2, 0x84827C, 0xC8C4BC)
		}},
		ls.RockySand:       {"Rocky sand", func(b *brush) { b.soil(0xBC9864, 0xD4B880, 0.2).rubble(0xB08C68, 0.14) }},
		ls.SedimentaryRock: {"Sedimentary rock", func(b *brush) { b.soil(0x9C6440, 0xC48C5C, 0.3).ridges(13, 2, 0.2).fracture(0.5) }},
		ls.SemiBarrenRock: {"Semi-barren rock", func(b *brush) {
			b.soil(0x646260, 0x8C8880, 0.4).fracture(0.9).patches(0x586C3C, 0.42)
		}},
		ls.Snow:            {"Snow", func(b *brush) { b.soil(0xE2EAF6, 0xFAFCFF, 0.05).ridges(14, 5, 0.03) }},
		ls.RunningWater:    {"Running water", func(b *brush) { b.water(0x285C78, 0x5C98B8, 0.75) }},
		ls.StandingWater:   {"Standing water", func(b *brush) { b.water(0x285878, 0x5894B8, 0.45) }},
		ls.ShallowSea:      {"Shallow sea", func(b *brush) { b.water(0x206888, 0x4494B8, 0.6).caustics(0.1) }},
		ls.StillShallowSea: {"Still shallow sea", func(b *brush) { b.water(0x3C98A0, 0x6CBCC0, 0.45).caustics(0.4) }},
		ls.DeepSea:         {"Deep sea", func(b *brush) { b.water(0x184E7C, 0x387EAC, 0.8) }},
		ls.ForestFloor: {"Forest floor", func(b *brush) {
			b.soil(0x2C4C22, 0x486C2E, 0.4).patches(0x4C482C, 0.2).blades(turf/2, 0x2C5020, 0x5C8838).flecks(700, 2, 0x6C6430, 0x487430)
		}},
		ls.PineFloor: {"Pine floor", func(b *brush) {
			b.soil(0x243E26, 0x3C5A32, 0.4).patches(0x4C422C, 0.25).blades(turf/2, 0x284428, 0x587040)
		}},
		ls.Heath: {"Heath", func(b *brush) {
			b.soil(0x546434, 0x787C48, 0.35).patches(0x745C68, 0.35).blades(turf/3, 0x506030, 0x94905C).flecks(900, 1.4, 0x9C6C9C)
		}},
		ls.AlpineTurf: {"Alpine turf", func(b *brush) {
			b.soil(0x546838, 0x7C8850, 0.35).blades(turf/2, 0x506834, 0x949C5C).rubble(0x8C8C84, 0.04)
		}},
		ls.FlowerMeadow: {"Flower meadow", func(b *brush) {
			b.soil(0x507432, 0x789444, 0.3).blades(turf, 0x4C702C, 0x94B054).flecks(2200, 1.6, 0xF4F0E0, 0xF0D448, 0xF0D448, 0xC84C3C, 0x8C8CDC)
		}},
		ls.DryGrass: {"Dry grass", func(b *brush) { b.soil(0x7C8040, 0xA49C54, 0.3).blades(turf, 0x747C3C, 0xC0B468) }},
		ls.Wheat: {"Wheat", func(b *brush) {
			b.soil(0xA88838, 0xC8A850, 0.3).blades(turf, 0xA88834, 0xE8CC70).ridges(16, 0.2, 0.2)
		}},
		ls.Ploughland: {"Ploughland", func(b *brush) { b.soil(0x58422C, 0x7C6040, 0.45).ridges(12, 0.2, 0.4) }},
		ls.LeafLitter: {"Leaf litter", func(b *brush) {
			b.soil(0x4C5028, 0x746430, 0.4).flecks(6000, 2.4, 0xA06428, 0x8C4824, 0xB08C34, 0x68702C)
		}},
		ls.Scree: {"Scree", func(b *brush) { b.soil(0x6C6A68, 0x8C8884, 0.4).rubble(0x9C9894, 0.7) }},
		ls.Dunes: {"Dunes", func(b *brush) { b.soil(0xCCAC70, 0xE0C488, 0.1).ridges(18, 3, 0.14) }},
		ls.Road: {"Road", func(b *brush) {
			b.soil(0x887454, 0xAC9870, 0.28).rubble(0xA89C88, 0.1).flecks(1400, 1.6, 0xB4A890, 0x786850)
		}},
	}
}
