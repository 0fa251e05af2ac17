package land

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
)

// Town is a town of Dereth and the point at which its portal arrives.
type Town struct {
	Name     string
	Position Position
}

// Towns returns the towns in alphabetical order.
func Towns() []Town {
	town := func(name string, cell uint32, x, y, z, qw, qz float32) Town {
		return Town{name, Position{cell, mgl32.Vec3{x, y, z}, mgl32.Quat{W: qw, V: mgl32.Vec3{0, 0, qz}}}}
	}
	return []Town{
		town("Al-Arqas", 0x8F58003B, 183.851, 60.183, 9.326, 0.707107, -0.707107),
		town("Al-Jalima", 0x8588002C, 120.359, 95.47, 90.049, 1, 0),
		town("Arwic", 0xC6A90009, 46.805, 4.219, 42.005, 1, 0),
		town("Ayan Baqur", 0x1133001F, 88.1, 166.2, 64.8, 1, 0),
		town("Baishi", 0xCE410007, 12.6, 152.8, 55.1, -0.544639, -0.838671),
		town("Bluespire", 0x21B00017, 48.19, 165.89, 0.005, -0.083617, -0.996498),
		town("Candeth Keep", 0x2B120029, 120.642, 1.549, 10.112, 0.087156, -0.996195),
		town("Cragstone", 0xBB9F0040, 169.358, 168.251, 54.005, 0.578683, -0.815552),
		town("Dryreach", 0xDA75002B, 132, 60, 18.005, 1, 0),
		town("Eastham", 0xCE940035, 151.053, 112.61, 17.417, -0.936577, -0.350461),
		town("Eastwatch", 0x49F00013, 70, 70, 170.005, 0.67559, -0.737277),
		town("Fort Tethana", 0x2681001D, 77.7, 108.1, 240, -0.522498, -0.85264),
		town("Glenden Wood", 0xA0A40025, 96.302, 119.847, 59.955, 0.707107, -0.707107),
		town("Greenspire", 0x2BB5003C, 178.958, 86.57, 0.005, 0.352348, -0.935869),
		town("Hebian-to", 0xE64E002F, 138.304, 161.905, 20.04, 0.92388, -0.382683),
		town("Holtburg", 0xA9B40019, 84, 7.1, 94, 0.996917, -0.078459),
		town("Kara", 0xBA170039, 181.2, 3.2, 167.7, -0.848048, -0.529919),
		town("Khayyaban", 0x9F44001A, 90, 24.553, 31.885, -0.782608, -0.622514), // often listed in cell 0012, which the point is not in
		town("Kryst", 0xE822002A, 132.7, 37.9, 20.1, -0.866025, -0.5),
		town("Lin", 0xDC3C0011, 59.72, 10.774, 18.958, -0.358368, -0.933581),
		town("Lytelthorpe", 0xC0800007, 11.723, 155.56, 33.028, -0.402363, -0.91548),
		town("Mayoi", 0xE6320021, 107.417, 10.763, 29.908, -0.642788, -0.766044),
		town("Nanto", 0xE63E0022, 96.96, 37.722, 74.542, 0, -1),
		town("Plateau Village", 0x49B70021, 100.1, 20.8, 238.6, -0.587785, -0.809017),
		town("Qalaba'r", 0x9722003A, 168.354, 24.618, 102.005, -0.92279, -0.385302),
		town("Redspire", 0x17B2002A, 132.623, 25.809, 44.005, 0.998483, -0.055063),
		town("Rithwic", 0xC98C0028, 113.666, 190.259, 22.005, -0.707107, -0.707107),
		town("Samsur", 0x977B000C, 25.811, 73.853, 0.005, 0.92995, -0.367686),
		town("Sanamar", 0x33D90015, 59.1, 100.3, 52.005, 0, -1),
		town("Sawato", 0xC95B0001, 14.8, 0.3, 12, 0.930418, -0.366501),
		town("Shoushi", 0xDA55001D, 84.8, 99, 20, 1, 0),
		town("Silyun", 0x26EC003D, 175.927, 110.334, 80.005, 0.673993, -0.738738),
		town("Stonehold", 0x64D5000B, 30, 50, 78, 0.843391, -0.5373),
		town("The Underground City", 0x01E901C2, 152.333, -2.372, -12, -0.929307, -0.369309),
		town("Tou-Tou", 0xF5590034, 152.59, 80.8, 20.005, 0.92388, -0.382683),
		town("Tufa", 0x876C0008, 2, 186.9, 18, -0.707107, -0.707107),
		town("Uziz", 0xA260003C, 182.919, 87.934, 20.005, -0.363463, -0.931609),
		town("Wai Jhou", 0x3F310007, 23, 149.6, -0.1, 0.979925, -0.199368),
		town("Westwatch", 0x23DA002C, 140.9, 86, 2.005, -0.406737, -0.913545),
		town("Xarabydun", 0x934B0021, 108.3, 6.1, 18.1, -0.964557, -0.263873),
		town("Yanshi", 0xB46F001E, 75.2, 124.1, 34.69, 1, 0),
		town("Yaraq", 0x7D64000D, 31.9, 104.6, 11.9, 0.577145, -0.816642),
		town("Zaikhal", 0x80900013, 64.863, 55.687, 124.005, -0.929883, -0.367857),
	}
}

// findTown looks a town up by its lower-case name, or suggests those most like it.
func findTown(name string) (Town, error) {
	want := townKey(name)
	var similar []string
	best := 3 // fewer letters in common than this is chance
	for _, town := range Towns() {
		key := townKey(strings.ToLower(town.Name))
		if key == want {
			return town, nil
		}
		switch score := likeness(key, want); {
		case score > best:
			best, similar = score, []string{town.Name}
		case score == best:
			similar = append(similar, town.Name)
		}
	}
	if len(similar) == 0 {
		return Town{}, fmt.Errorf("no town has that name: %s", positionForms)
	}
	return Town{}, fmt.Errorf("no town has that name: did you mean %s?", strings.Join(similar, " or "))
}

// townKey keeps a name's letters, since few recall the hyphens and apostrophes.
func townKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, strings.TrimPrefix(name, "the "))
}

// likeness counts the letters that a and b share at their starts and ends,
// which is nearly all of them after one slip of the finger. It is 0 unless
// they are at least half of b.
func likeness(a, b string) int {
	limit := min(len(a), len(b))
	head, tail := 0, 0
	for head < limit && a[head] == b[head] {
		head++
	}
	for head+tail < limit && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	if 2*(head+tail) < len(b) {
		return 0
	}
	return head + tail
}
