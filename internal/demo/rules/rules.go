// Package rules writes the demo world's tables of experience, combat, poses, contracts and names.
package rules

import (
	"math"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
)

// Build adds the tables to a catalog.
func Build(c *kit.Catalog) {
	c.Put(dat.ExperienceTableID, experienceTable())
	c.Put(cast.CombatTable, combatTable())
	c.Put(dat.PoseTableID, poseTable())
	c.Put(dat.ContractTableID, contractTable())
	c.Put(dat.MaterialNamesID, materialNames())
	names, texts := titles()
	c.Put(dat.TitleNamesID, names)
	c.PutIn(dat.Local, dat.TitleTextsID, texts)
}

// experienceTable has as many ranks and levels as the game's, and totals as large.
func experienceTable() *dat.ExperienceTable {
	const lastLevel = 275
	t := &dat.ExperienceTable{
		Attributes: ranks(190, 100), Vitals: ranks(196, 70), Trained: ranks(208, 55), Specialized: ranks(226, 25),
		Levels: make([]uint64, lastLevel+1), Credits: make([]uint32, lastLevel+1),
	}
	for level := 2; level <= lastLevel; level++ {
		n := uint64(level - 1)
		t.Levels[level] = 700*n + 270*n*n + 30*n*n*n*n
		if level <= 10 || level%5 == 0 && level <= 125 || level%25 == 0 {
			t.Credits[level] = 1
		}
	}
	return t
}

// ranks returns running totals that start at about first and end just within 32 bits.
func ranks(last int, first float64) []uint32 {
	const most = 4e9
	plain := func(rank int) float64 { return first * float64(rank) * (1 + float64(rank-1)/6) }
	totals := make([]uint32, last+1)
	for rank := range totals {
		totals[rank] = uint32(plain(rank) * math.Pow(most/plain(last), float64(rank)/float64(last)))
	}
	return totals
}

func combatTable() *dat.CombatTable {
	var t dat.CombatTable
	for _, stance := range cast.MeleeStances() {
		for _, a := range cast.Attacks() {
			for i, motion := range a.Motions {
				t.Maneuvers = append(t.Maneuvers, dat.Maneuver{Stance: stance, Height: uint32(i) + 1, AttackType: a.Type, Motion: motion})
			}
		}
	}
	return &t
}

// poseTable names each motion as the game does.
func poseTable() *dat.PoseTable {
	const buckets = 32
	t := &dat.PoseTable{Poses: dat.TextTable[string]{Buckets: buckets}, Emotes: dat.TextTable[dat.Emote]{Buckets: buckets}}
	add := func(motion, own, other string, words ...string) {
		for _, word := range words {
			t.Poses.Entries = append(t.Poses.Entries, dat.TextPair[string]{Key: word, Value: motion})
		}
		t.Emotes.Entries = append(t.Emotes.Entries, dat.TextPair[dat.Emote]{Key: motion, Value: dat.Emote{Own: own, Other: other}})
	}
	add("Wave", "wave.", "waves.", "wave", "hello")
	add("Cheer", "cheer.", "cheers.", "cheer")
	add("Beckon", "beckon.", "beckons.", "beckon", "come here")
	add("BowDeepState", "bow low.", "bows low.", "bow")
	add("ClapHands", "clap.", "claps.", "clap")
	add("Cry", "weep.", "weeps.", "cry")
	add("Laugh", "laugh.", "laughs.", "laugh")
	add("Nod", "nod.", "nods.", "nod", "yes")
	add("PointState", "point ahead.", "points ahead.", "point")
	add("ShakeHead", "disagree.", "disagrees.", "shake head", "no")
	add("Shrug", "shrug.", "shrugs.", "shrug")
	add("SaluteState", "salute.", "salutes.", "salute")
	add("KneelState", "kneel.", "kneels.", "kneel")
	return t
}

func contractTable() *dat.ContractTable {
	const questFlags = 6
	street := places.Holtburg()
	town := dat.Position{Cell: street.Cell, Frame: dat.Frame{Origin: street.Origin, Rotation: street.Rotation}}
	t := &dat.ContractTable{Contracts: dat.HashTable[dat.Contract]{Buckets: 8}}
	add := func(id uint32, name, description, progress string) {
		t.Contracts.Entries = append(t.Contracts.Entries, dat.Pair[uint32, dat.Contract]{Key: id, Value: dat.Contract{
			Version: 1, ID: id, Name: name, Description: description, Progress: progress,
			StartNPC: "The guide", EndNPC: "The guide", QuestFlags: make([]string, questFlags), Start: town, End: town, Area: town,
		}})
	}
	add(cast.ContractWolves, "Wolves at the Door", "Thin the pack that hunts outside the town.", "%d of 3 wolves")
	add(cast.ContractGolem, "A Heart of Stone", "Find the golem underground, and bring back what keeps it moving.", "")
	add(cast.ContractErrand, "Something Sharp", "Buy a weapon before you leave the town.", "")
	return t
}
