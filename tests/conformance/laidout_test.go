package conformance

import (
	"encoding/json"
	"testing"
)

// Pieces of the messages below.
const (
	hexEvent  = "b0f70000 01000050 02000000 "
	hexAction = "b1f70000 03000000 "
	hexBo     = " 0200426f "
	hexAl     = " 0200416c "
	hexHi     = " 02006869 "
	hexPlace  = " 1400b4a9 0000803f 00000040 00004040 0000003f 0000803e 0000003e 0000403f "
	hexStamps = " 0100 0200 0300 0400 "
	hexSkill  = " 0500 0100 02000000 07000000 08000000 09000000 000000000000f83f "

	jsonPlace  = `{"cell":2847146004, "origin":[1,2,3], "quatWXYZ":[0.5,0.25,0.125,0.75]}`
	jsonStamps = `{"instance":1, "serverControl":2, "teleport":3, "forcePosition":4}`
	jsonSkill  = `{"ranks":5, "state":2, "experience":7, "bonus":8, "resistance":9, "lastUsed":1.5}`
)

// laidOut is a message written out from the protocol's description, byte by byte.
type laidOut struct{ name, hex, fields string }

// The two lists hold the kinds and fields that the vectors leave out, leave at
// zero, or hold only by the luck of a recording.
var laidOutByServer = []laidOut{
	{"AccountBanned", "c1f70000 3c000000" + hexHi, `{"secondsLeft":60, "reason":"hi"}`},
	{"CharacterDeleted", "55f60000", `{}`},
	{"EnterReady", "dff70000", `{}`},
	{"DDDEnd", "eaf70000", `{}`},
	{"LoggedOff", "53f60000", `{}`},
	{"CharacterList", "58f60000 00000000 01000000 07000000" + hexBo + "100e0000 00000000 0b000000" + hexAl + "01000000 01000000",
		`{"characters":[{"guid":7, "name":"Bo", "deleteSeconds":3600}], "slots":11, "account":"Al"}`},
	{"DDDError", "e4f70000 01000000 02000000 03000000", `{"fileType":1, "fileId":2, "code":3}`},
	{"DDDData", "e2f70000 01000000 02000000 03000000 04000000 05000000 01 03000000 06000000 abcd",
		`{"datType":1, "datId":2, "fileType":3, "fileId":4, "iteration":5, "compressed":true, "data":"abcd"}`},

	{"OwnInt64", "cf020000 09 02000000 0300000001000000", `{"stamp":9, "key":2, "value":4294967299}`},
	{"OwnBool", "d1020000 09 02000000 01000000", `{"stamp":9, "key":2, "value":true}`},
	{"OwnFloat", "d3020000 09 02000000 000000000000f83f", `{"stamp":9, "key":2, "value":1.5}`},
	{"OwnDataID", "d7020000 09 02000000 03000000", `{"stamp":9, "key":2, "value":3}`},
	{"OwnGUID", "d9020000 09 02000000 03000000", `{"stamp":9, "key":2, "value":3}`},
	{"ObjectGUID", "da020000 09 07000000 02000000 03000000", `{"stamp":9, "guid":7, "key":2, "value":3}`},
	{"OwnPosition", "db020000 09 02000000" + hexPlace, `{"stamp":9, "key":2, "value":` + jsonPlace + `}`},
	{"ObjectInt64", "d0020000 09 07000000 02000000 0300000001000000", `{"stamp":9, "guid":7, "key":2, "value":4294967299}`},
	{"ObjectBool", "d2020000 09 07000000 02000000 01000000", `{"stamp":9, "guid":7, "key":2, "value":true}`},
	{"ObjectFloat", "d4020000 09 07000000 02000000 000000000000f83f", `{"stamp":9, "guid":7, "key":2, "value":1.5}`},
	{"ObjectDataID", "d8020000 09 07000000 02000000 03000000", `{"stamp":9, "guid":7, "key":2, "value":3}`},
	{"ObjectPosition", "dc020000 09 07000000 02000000" + hexPlace, `{"stamp":9, "guid":7, "key":2, "value":` + jsonPlace + `}`},
	{"SkillUpdate", "dd020000 09 18000000" + hexSkill, `{"stamp":9, "key":24, "value":` + jsonSkill + `}`},
	{"PlayerDescription", hexEvent + "13000000 01000000 0a000000 0100 4000 19000000 05000000" +
		" 02020000 01000000 0100 4000 18000000" + hexSkill + "02000000 00000000" +
		" 00000000 00000000 00000000 00000000 00000000",
		`{"propertyFlags":1, "weenieType":10, "ints":{"25":5}, "abilityFlags":514, "hasHealth":true,
		"skills":{"24":` + jsonSkill + `}, "enchantments":{"mask":2}}`},

	{"PlayScript", "54f70000 07000000 01000033", `{"guid":7, "script":855638017}`},
	{"Movement", "4cf70000 07000000 0100 0200 0300 00 00 07 00 3d00 1400b4a9 0000803f 00000040 00004040 03000000" +
		" 0000803f 00000040 00004040 00008040 0000a040 0000c040 0000e040",
		`{"data":{"type":7, "order":{"bits":3, "stopDistance":1, "minDistance":2, "failDistance":3, "speed":4,
		"runThreshold":5, "heading":6, "runRate":7}}}`},
	{"Movement", "4cf70000 07000000 0100 0200 0300 00 00 08 00 3d00 09000000 0000803f 03000000 00000040 00004040",
		`{"data":{"type":8, "target":9, "order":{"targetHeading":1, "bits":3, "speed":2, "heading":3}}}`},
	{"Movement", "4cf70000 07000000 0100 0200 0300 00 00 00 00 3d00 01000000 3e00 0000", `{"data":{"stance":61, "state":{"stance":62}}}`},

	{"Pong", hexEvent + "ea010000", `{}`},
	{"Notice", hexEvent + "eb020000" + hexHi, `{"text":"hi"}`},
	{"PopUp", hexEvent + "04000000" + hexHi, `{"text":"hi"}`},
	{"ChannelLine", hexEvent + "47010000 00080000" + hexBo + hexHi, `{"channel":2048, "sender":"Bo", "text":"hi"}`},
	{"ChatRooms", hexEvent + "95020000 0b000000 02000000 03000000 04000000 05000000 0a000000 06000000 07000000 08000000 09000000",
		`{"allegiance":11, "general":2, "trade":3, "lfg":4, "roleplay":5, "olthoi":10, "society":6, "societies":[7,8,9]}`},
	{"Friends", hexEvent + "21000000 01000000 07000000 00000000 01000000" + hexBo + "01000000 08000000 01000000 09000000 04000000",
		`{"friends":[{"guid":7, "online":false, "hidden":true, "name":"Bo", "friends":[8], "friendOf":[9]}], "updateType":4}`},
	{"Squelches", hexEvent + "f4010000 0100 4000" + hexBo + "07000000 0000 4000 00000000 00000000 00000000", `{"accounts":{"Bo":7}}`},
	{"FellowUpdate", hexEvent + "c0020000 07000000 01000000 02000000 03000000 04000000 05000000 06000000 07000000 08000000 09000000 0a000000" +
		hexBo + "03000000", `{"fellow":{"xp":1, "luminance":2, "level":3, "shareLoot":10, "name":"Bo"}, "updateType":3}`},
	{"Allegiance", hexEvent + "20000000 01000000 02000000 03000000 0200 0b00 0100 4000 07000000 02000000 01000000" + hexHi +
		"01000000 02000000 03000000 04000000" + hexHi + hexBo + "05000000" + hexPlace + hexAl + "06000000 01000000 08000000" +
		" 07000000 01000000 02000000 04000000 01 02 0300 0400 0500 06000000 07000000" + hexBo +
		"07000000 09000000 01000000 02000000 00000000 01 02 0300 0400 0500 000000000000f83f" + hexAl,
		`{"officers":{"7":2}, "titles":["hi"], "broadcasts":[1,2,3,4], "motd":"hi", "motdBy":"Bo", "room":5, "name":"Al",
		"nameTime":6, "locked":true, "approved":8, "monarch":{"guid":7, "timeOnline":6, "age":7, "name":"Bo"},
		"others":[{"patron":7, "guid":9, "timeOnline64":1.5, "name":"Al"}]}`},

	{"TradeOpened", hexEvent + "fd010000 07000000 08000000 000000000000f83f", `{"initiator":7, "partner":8, "stamp":1.5}`},
	{"TradeAdded", hexEvent + "00020000 07000000 02000000 05000000", `{"guid":7, "side":2, "slot":5}`},
	{"BookPage", hexEvent + "b8000000 07000000 02000000 08000000" + hexBo + hexAl + "0200ffff 01000000 00000000" + hexHi,
		`{"content":{"author":8, "authorName":"Bo", "account":"Al", "hasText":true, "ignoreAuthor":false, "text":"hi"}}`},
	{"SalvageResult", hexEvent + "b4020000 28000000 01000000 07000000 00000000 19000000", `{"skill":40, "refused":[7], "bonus":25}`},
	{"HouseProfile", hexEvent + "1d020000 07000000 08000000 09000000 01000000 14000000 ffffffff 02000000 05000000 01000000 03000000" +
		hexBo + "00000000 00000000", `{"minLevel":20, "maxLevel":-1, "minRank":2, "maxRank":5, "rentFree":true, "type":3}`},
}

var laidOutByClient = []laidOut{
	{"DDDResponse", "e6f70000 01000000 01000000 01000000 02000000 05000000 fbffffff 01000000 00000000 07000000",
		`{"language":1, "dats":[{"datType":1, "datId":2, "total":5, "items":[-5,1]}], "keyless":[], "flags":7}`},
	{"DDDRequest", "e3f70000 01000000 02000000", `{"fileType":1, "fileId":2}`},
	{"DDDFinished", "eaf70000", `{}`},

	{"CreateCharacter", "56f60000" + hexAl + "01000000 02000000 01000000 03000000 04000000 05000000 06000000 07000000 08000000" +
		" 09000000 0a000000 0b000000 0c000000 0d000000 0e000000 0f000000 10000000" +
		" 000000000000f03f 000000000000e03f 000000000000d03f 000000000000c03f 000000000000e83f 000000000000f83f" +
		" 11000000 12000000 13000000 14000000 15000000 16000000 17000000 18000000 19000000" +
		" 02000000 01000000 03000000" + hexBo + "1a000000 00000000 00000000 1b000000",
		`{"account":"Al", "heritage":2, "gender":1, "eyes":3, "nose":4, "mouth":5, "hairColor":6, "eyeColor":7, "hairStyle":8,
		"headgear":{"style":9, "color":10, "shade":0.25}, "shirt":{"style":11, "color":12, "shade":0.125},
		"trousers":{"style":13, "color":14, "shade":0.75}, "footwear":{"style":15, "color":16, "shade":1.5},
		"skinShade":1, "hairShade":0.5, "template":17, "strength":18, "endurance":19, "coordination":20, "quickness":21,
		"focus":22, "self":23, "slot":24, "class":25, "skills":[1,3], "name":"Bo", "startArea":26, "checksum":27}`},
	{"DeleteCharacter", "55f60000" + hexAl + "02000000", `{"account":"Al", "index":2}`},
	{"RestoreCharacter", "d9f70000 07000000", `{"guid":7}`},
	{"EnterRequest", "c8f70000", `{}`},
	{"EnterWorld", "57f60000 07000000" + hexAl, `{"guid":7, "account":"Al"}`},
	{"LogOff", "53f60000 07000000", `{"guid":7}`},
	{"LoginComplete", hexAction + "a1000000", `{}`},
	{"DescribeObject", "eaf60000 07000000", `{"guid":7}`},
	{"Ping", hexAction + "e9010000", `{}`},

	{"MoveToState", hexAction + "1cf60000 ff0f0000 02000000 3d000080 05000045 01000000 0000803f 0f000065 02000000 00000040" +
		" 0d000065 03000000 00004040 8700 0580 00008040" + hexPlace + hexStamps + "02 000000",
		`{"motion":{"holdKey":2, "stance":2147483709, "forward":{"command":1157627909, "holdKey":1, "speed":1},
		"sidestep":{"command":1694498831, "holdKey":2, "speed":2}, "turn":{"command":1694498829, "holdKey":3, "speed":3},
		"gestures":[{"command":135, "counter":32773, "speed":4}]},
		"position":` + jsonPlace + `, "stamps":` + jsonStamps + `, "onGround":false, "longJump":true}`},
	{"AutonomousPosition", hexAction + "53f70000" + hexPlace + hexStamps + "01 000000",
		`{"position":` + jsonPlace + `, "stamps":` + jsonStamps + `, "onGround":true}`},
	{"Jump", hexAction + "1bf60000 0000003f 00008040 0000a040 0000c040" + hexPlace + hexStamps,
		`{"power":0.5, "velocity":[4,5,6], "position":` + jsonPlace + `, "stamps":` + jsonStamps + `}`},

	{"Talk", hexAction + "15000000" + hexHi, `{"text":"hi"}`},
	{"TellName", hexAction + "5d000000" + hexHi + hexBo, `{"text":"hi", "name":"Bo"}`},
	{"TellGUID", hexAction + "32000000" + hexHi + "07000000", `{"text":"hi", "guid":7}`},
	{"Act", hexAction + "df010000" + hexHi, `{"text":"hi"}`},
	{"Pose", hexAction + "e1010000" + hexHi, `{"text":"hi"}`},
	{"TalkOnChannel", hexAction + "47010000 00080000" + hexHi, `{"channel":2048, "text":"hi"}`},
	{"RoomRequest", "def70000 45000000 03000000 02000000 01000000 00000000 00000000 00000000 00000000 25000000" +
		" 05000000 02000000 02000000 06000000 02 6800 6900 0c000000 07000000 00000000 04000000",
		`{"context":5, "room":6, "text":"hi", "sender":7, "type":4}`},

	{"SetOption", hexAction + "05000000 23000000 01000000", `{"option":35, "on":true}`},
	{"SquelchType", hexAction + "5b000000 01000000 06000000", `{"on":true, "chatType":6}`},
	{"WatchFellowship", hexAction + "a6000000 01000000", `{"on":true}`},
	{"WatchAllegiance", hexAction + "1f000000 01000000", `{"on":true}`},
	{"BootMember", hexAction + "77020000" + hexBo + "01000000", `{"name":"Bo", "on":true}`},
	{"GagMember", hexAction + "41000000" + hexBo + "01000000", `{"name":"Bo", "on":true}`},
	{"ShowHooks", hexAction + "66020000 01000000", `{"on":true}`},
	{"SetAllegianceGuests", hexAction + "67020000 01000000", `{"on":true}`},
	{"SetAllegianceStorage", hexAction + "68020000 01000000", `{"on":true}`},
}

func laidOutMessages(t *testing.T) (vectors []messageVector) {
	t.Helper()
	for dir, list := range map[string][]laidOut{"s2c": laidOutByServer, "c2s": laidOutByClient} {
		for _, m := range list {
			v := messageVector{Name: m.name, Dir: dir, Hex: m.hex}
			if err := json.Unmarshal([]byte(m.fields), &v.Expect); err != nil {
				t.Fatalf("%s: %v", m.name, err)
			}
			vectors = append(vectors, v)
		}
	}
	return vectors
}
