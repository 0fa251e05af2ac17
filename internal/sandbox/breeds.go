package sandbox

import (
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/prop"
)

// The classes of monster. The first two are the game's, and the rest our own.
const (
	classDrudge      = 7
	classArmoredillo = 19

	classDeer = 990000 + iota
	classWolf
	classBoar
	classGolem
	classProwler
	classMystic
	classWarden
	// ClassWalker is a person who only fights back.
	ClassWalker
)

// A breed is what all monsters of one class share.
type breed struct {
	name  string
	body  cast.Creature
	scale float32
	dye   int // of a drudge's hide

	level      int32
	health     uint32
	experience int64
	coins      int      // the most that its corpse holds
	finds      []uint32 // classes, of which its corpse holds one
	trophy     uint32   // a class that it always holds, or 0

	skill, defence float32
	damage         float32 // the most of one blow
	damageType     uint32
	bolt           uint32  // the Setup of what it casts from afar, or 0
	noticeM        float32 // 0 if it only fights back
}

var breeds = func() map[uint32]*breed {
	person := cast.Creature{Setup: cast.PersonSetup, Motions: cast.PersonMotions, WalkSpeed: personWalkSpeed, RunSpeed: 4}
	beasts := cast.Creatures()
	return map[uint32]*breed{
		classDrudge: {
			name: "Drudge Skulker", body: beasts[cast.Drudge], dye: 3, scale: 0.8, level: 4, health: 42, experience: 500, coins: 40,
			skill: 55, defence: 15, damage: 4, damageType: prop.DamageBludgeon, noticeM: 10,
			finds: []uint32{classBread, classAgate, classArrow, classHealthDrink},
		},
		classProwler: {
			name: "Drudge Prowler", body: beasts[cast.Drudge], dye: 5, scale: 0.9, level: 6, health: 55, experience: 900, coins: 80,
			skill: 70, defence: 25, damage: 5, damageType: prop.DamageSlash, noticeM: 10,
			finds: []uint32{classBuckler, classHelmet, classArrow, classHealthDrink},
		},
		classMystic: {
			name: "Drudge Mystic", body: beasts[cast.Drudge], dye: 8, scale: 0.8, level: 7, health: 35, experience: 1100, coins: 120,
			skill: 50, defence: 15, damage: 3, damageType: prop.DamageBludgeon, bolt: cast.FireBolt, noticeM: 14,
			finds: []uint32{classWand, classRing, classHealthDrink},
		},
		classWarden: {
			name: "Warden of the Warren", body: beasts[cast.Golem], scale: 1.15, level: 12, health: 220, experience: 4000, coins: 500,
			skill: 80, defence: 30, damage: 7, damageType: prop.DamageBludgeon, bolt: cast.StoneBolt, noticeM: 12,
			finds: []uint32{classHelmet}, trophy: classHeartstone,
		},
		classArmoredillo: {
			name: "Bronze Armoredillo", body: beasts[cast.Boar], scale: 1.3, level: 15, health: 150, experience: 3000, coins: 200,
			skill: 140, defence: 70, damage: 18, damageType: prop.DamagePierce, noticeM: 10,
		},
		ClassWalker: {
			name: "Walker", body: person, scale: 1, level: 1, health: 50, experience: 100,
			skill: 40, defence: 40, damage: 3, damageType: prop.DamageBludgeon,
		},
		classDeer: {
			name: beasts[cast.Deer].Name, body: beasts[cast.Deer], scale: 1, level: 1, health: 15, experience: 60,
			skill: 20, defence: 20, damage: 2, damageType: prop.DamageBludgeon,
		},
		classBoar: {
			name: beasts[cast.Boar].Name, body: beasts[cast.Boar], scale: 1, level: 2, health: 28, experience: 200,
			skill: 40, defence: 10, damage: 3, damageType: prop.DamagePierce,
		},
		classWolf: {
			name: beasts[cast.Wolf].Name, body: beasts[cast.Wolf], scale: 1, level: 6, health: 45, experience: 800,
			skill: 75, defence: 45, damage: 5, damageType: prop.DamagePierce,
		},
		classGolem: {
			name: beasts[cast.Golem].Name, body: beasts[cast.Golem], scale: 1, level: 20, health: 300, experience: 9000, coins: 900,
			skill: 110, defence: 60, damage: 14, damageType: prop.DamageBludgeon,
		},
	}
}()
