package magic

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/icon"
)

func (b book) creatureSpells() {
	attribute := func(name, what string, category, hue uint32, glyph icon.Glyph, t trio) {
		b.addTrio(family{
			name: name, school: dat.SchoolCreature, kind: enchantment, category: category,
			effect: cast.EffectAttribute + 2*hue, icon: b.icons.Add(glyph, cast.HueColor(hue)),
		}, t, what)
	}
	attribute("Might", "Strength", 1, cast.Red, icon.Fist, trio{split(2, 1328, 2087, 4325), split(1, 1333, 2086, 4324), split(3, 1339, 2088, 4326)})
	attribute("Grit", "Endurance", 3, cast.Yellow, icon.Anvil, trio{run(1349, 2061, 4299), run(1355, 2060, 4298), run(1367, 2068, 4306)})
	attribute("Speed", "Quickness", 5, cast.Green, icon.Wing, trio{run(1397, 2081, 4319), run(1403, 2080, 4318), run(1415, 2084, 4322)})
	attribute("Poise", "Coordination", 7, cast.Orange, icon.Target, trio{run(1373, 2059, 4297), run(1379, 2058, 4296), run(1391, 2056, 4294)})
	attribute("Clarity", "Focus", 9, cast.Blue, icon.Eye, trio{run(1421, 2067, 4305), run(1427, 2066, 4304), run(1439, 2054, 4292)})
	attribute("Will", "Self", 11, cast.Purple, icon.Star, trio{run(1445, 2091, 4329), run(1451, 2090, 4328), run(1463, 2064, 4302)})

	skill := func(name, what string, id, category uint32, t trio) {
		b.addTrio(family{
			name: name, school: dat.SchoolCreature, kind: enchantment, category: category,
			effect: cast.EffectSkill + 2*(category/2%hues), icon: b.icons.Skill(id),
		}, t, what+" skill")
	}
	skill("Parrying", "Melee Defense", 6, 37, trio{split(18, 245, 2245, 4560), split(17, 240, 2244, 4559), split(15, 230, 2318, 4633)})
	skill("Dodging", "Missile Defense", 7, 39, trio{run(256, 2243, 4558), run(250, 2242, 4557), run(262, 2228, 4543)})
	skill("Defiance", "Magic Defense", 15, 41, trio{run(274, 2281, 4596), run(268, 2280, 4595), run(280, 2282, 4597)})
	skill("Lore", "Arcane Lore", 14, 53, trio{run(678, 2195, 4510), run(684, 2194, 4509), run(696, 2192, 4507)})
	skill("Haste", "Run", 24, 77, trio{run(982, 2301, 4616), run(988, 2300, 4615), run(1000, 2258, 4573)})
	skill("Faith", "Loyalty", 36, 75, trio{run(946, 2233, 4548), run(952, 2232, 4547), run(964, 2230, 4545)})
	skill("Beastlore", "Assess Creature", 27, 63, trio{run(798, 2289, 4604), run(804, 2288, 4603), run(817, 2290, 4605)})
	skill("Insight", "Assess Person", 19, 205, trio{run(824, 2293, 4608), run(830, 2292, 4607), run(843, 2294, 4609)})
	skill("Two Hands", "Two Handed Combat", 41, 593, trio{run(5099, 5105, 5032), run(5091, 5097, 5098), run(5075, 5081, 5082)})
	skill("Light Arms", "Light Weapons", 45, 17, trio{run(298, 2203, 4518), run(292, 2202, 4517), run(304, 2200, 4515)})
	skill("Finesse", "Finesse Weapons", 46, 23, trio{run(322, 2223, 4538), run(316, 2222, 4537), run(328, 2220, 4535)})
	skill("Heavy Arms", "Heavy Weapons", 44, 31, trio{run(418, 2309, 4624), run(412, 2308, 4623), run(424, 2306, 4621)})
	skill("Archery", "Missile Weapons", 47, 19, trio{run(467, 2207, 4522), run(461, 2206, 4521), run(473, 2204, 4519)})
	skill("Charmcraft", "Creature Enchantment", 31, 43, trio{run(557, 2215, 4530), run(563, 2214, 4529), run(569, 2212, 4527)})
	skill("Runecraft", "Item Enchantment", 32, 45, trio{run(581, 2249, 4564), run(587, 2248, 4563), run(593, 2246, 4561)})
	skill("Lifecraft", "Life Magic", 33, 47, trio{run(605, 2267, 4582), run(611, 2266, 4581), run(623, 2264, 4579)})
	skill("Battlecraft", "War Magic", 34, 49, trio{run(629, 2323, 4638), run(635, 2322, 4637), run(647, 2320, 4635)})
	skill("Thrift", "Mana Conversion", 16, 51, trio{run(653, 2287, 4602), run(659, 2286, 4601), run(672, 2284, 4599)})
	skill("Guile", "Deception", 20, 65, trio{run(850, 2227, 4542), run(856, 2226, 4541), run(868, 2224, 4539)})
	skill("Surgery", "Healing", 21, 67, trio{run(874, 2241, 4556), run(880, 2240, 4555), run(892, 2238, 4553)})
	skill("Spring", "Jump", 22, 69, trio{run(970, 2257, 4572), run(976, 2256, 4571), run(1012, 2254, 4569)})
	skill("Command", "Leadership", 35, 71, trio{run(898, 2263, 4578), run(904, 2262, 4577), run(916, 2260, 4575)})
	skill("Burglary", "Lockpick", 23, 73, trio{run(922, 2271, 4586), run(928, 2270, 4585), run(940, 2268, 4583)})
	skill("Cookery", "Cooking", 39, 216, trio{run(1715, 2211, 4526), run(1709, 2210, 4525), run(1721, 2208, 4523)})
	skill("Fletchery", "Fletching", 37, 218, trio{run(1739, 2237, 4552), run(1733, 2236, 4551), run(1745, 2234, 4549)})
	skill("Brewing", "Alchemy", 38, 220, trio{run(1763, 2191, 4506), run(1757, 2190, 4505), run(1769, 2188, 4503)})
	skill("Voidcraft", "Void Magic", 43, 645, trio{run(5411, 5417, 5418), run(5403, 5409, 5410), run(5419, 5425, 5426)})
	skill("Foul Play", "Dirty Fighting", 52, 665, trio{run(5779, 5785, 5786), run(5771, 5777, 5778), run(5763, 5769, 5770)})
	skill("Twin Blades", "Dual Wield", 49, 668, trio{run(5803, 5809, 5810), run(5795, 5801, 5802), run(5787, 5793, 5794)})
	skill("Daring", "Recklessness", 50, 671, trio{run(5827, 5833, 5834), run(5819, 5825, 5826), run(5811, 5817, 5818)})
	skill("Shieldwork", "Shield", 48, 674, trio{run(5851, 5857, 5858), run(5843, 5849, 5850), run(5835, 5841, 5842)})
	skill("Stealth", "Sneak Attack", 51, 677, trio{run(5875, 5881, 5882), run(5867, 5873, 5874), run(5859, 5865, 5866)})
	skill("Calling", "Summoning", 54, 696, trio{run(6116, 6122, 6123), run(6108, 6114, 6115), run(6129, 6135, 6136)})
	skill("Armoury", "Armor Tinkering", 29, 55, trio{run(702, 2197, 4512), run(708, 2196, 4511), run(720, 2198, 4513)})
	skill("Handiwork", "Item Tinkering", 18, 57, trio{run(726, 2251, 4566), run(732, 2250, 4565), run(744, 2252, 4567)})
	skill("Artifice", "Magic Item Tinkering", 30, 59, trio{run(750, 2277, 4592), run(756, 2276, 4591), run(768, 2278, 4593)})
	skill("Smithing", "Weapon Tinkering", 28, 61, trio{run(774, 2325, 4640), run(780, 2324, 4639), run(792, 2326, 4641)})
}
