package options

import (
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

type option struct {
	name   play.OptionName
	number prop.Option
	heeded bool
	label  string
}

const (
	heeded = true
	kept   = false // only for the game's own client
)

var groups = []struct {
	name    string
	options []option
}{
	{"Company", []option{
		{play.OptionIgnoreFellowship, prop.OptionIgnoreFellowship, heeded, "Ignore invitations to a fellowship"},
		{play.OptionAutoAcceptFellowship, prop.OptionAutoAcceptFellowship, heeded, "Join a fellowship without being asked"},
		{play.OptionShareExperience, prop.OptionShareExperience, heeded, "Share experience in a fellowship that you form"},
		{play.OptionShareLoot, prop.OptionShareLoot, heeded, "Share loot with fellows"},
		{play.OptionIgnoreAllegiance, prop.OptionIgnoreAllegiance, heeded, "Ignore oaths of allegiance"},
		{play.OptionAllegianceLogons, prop.OptionAllegianceLogons, heeded, "Tell when the allegiance's members come and go"},
		{play.OptionAppearOffline, prop.OptionAppearOffline, heeded, "Appear offline to friends"},
		{play.OptionIgnoreTrade, prop.OptionIgnoreTrade, heeded, "Ignore requests to trade"},
		{play.OptionAcceptGifts, prop.OptionAcceptGifts, heeded, "Accept gifts from players"},
		{play.OptionAcceptLootPermits, prop.OptionAcceptLootPermits, heeded, "Accept permits to loot corpses"},
	}},
	{"Chat", []option{
		{play.OptionTimestamps, prop.OptionTimestamps, heeded, "Show the time of each line"},
		{play.OptionStayInChat, prop.OptionStayInChat, heeded, "Go on typing after sending a line"},
		{play.OptionHearAllegiance, prop.OptionHearAllegiance, heeded, "Hear the Allegiance channel"},
		{play.OptionHearGeneral, prop.OptionHearGeneral, heeded, "Hear the General channel"},
		{play.OptionHearTrade, prop.OptionHearTrade, heeded, "Hear the Trade channel"},
		{play.OptionHearLFG, prop.OptionHearLFG, heeded, "Hear the LFG channel"},
		{play.OptionHearRoleplay, prop.OptionHearRoleplay, heeded, "Hear the Roleplay channel"},
		{play.OptionHearSociety, prop.OptionHearSociety, heeded, "Hear the Society channel"},
		{play.OptionHearPKDeaths, prop.OptionHearPKDeaths, kept, "Hear of player killers' deaths"},
		{play.OptionFilterLanguage, prop.OptionFilterLanguage, kept, "Filter bad language"},
	}},
	{"Combat", []option{
		{play.OptionAutoRepeat, prop.OptionAutoRepeat, heeded, "Repeat attacks"},
		{play.OptionCharge, prop.OptionCharge, heeded, "Charge at a target out of reach"},
		{play.OptionLeadMissiles, prop.OptionLeadMissiles, heeded, "Aim ahead of a moving target"},
		{play.OptionFastMissiles, prop.OptionFastMissiles, heeded, "Shoot faster missiles"},
		{play.OptionAutoTarget, prop.OptionAutoTarget, heeded, "With nothing selected, select your attacker"},
		{play.OptionKeepTargetInView, prop.OptionKeepTargetInView, kept, "Keep the target in view"},
		{play.OptionAdvancedCombat, prop.OptionAdvancedCombat, kept, "Use the advanced combat bar"},
		{play.OptionVividTarget, prop.OptionVividTarget, kept, "Mark the target vividly"},
	}},
	{"What others see", []option{
		{play.OptionShowHelm, prop.OptionShowHelm, heeded, "Your helm"},
		{play.OptionShowCloak, prop.OptionShowCloak, heeded, "Your cloak"},
		{play.OptionShowBirth, prop.OptionShowBirth, heeded, "Your date of birth"},
		{play.OptionShowAge, prop.OptionShowAge, heeded, "Your age"},
		{play.OptionShowDeaths, prop.OptionShowDeaths, heeded, "How often you have died"},
		{play.OptionShowTitles, prop.OptionShowTitles, heeded, "How many titles you have"},
		{play.OptionShowChessRank, prop.OptionShowChessRank, heeded, "Your chess rank"},
		{play.OptionShowFishing, prop.OptionShowFishing, heeded, "Your skill at fishing"},
		{play.OptionDeceive, prop.OptionDeceive, heeded, "Try to deceive those who examine you"},
	}},
	{"Items", []option{
		{play.OptionCraftChance, prop.OptionCraftChance, heeded, "Ask before crafting, with the chance of success"},
		{play.OptionConfirmRares, prop.OptionConfirmRares, heeded, "Ask before using a rare gem"},
		{play.OptionSalvageMixed, prop.OptionSalvageMixed, kept, "Salvage several materials at once"},
		{play.OptionMainPackFirst, prop.OptionMainPackFirst, kept, "Pick things up into the main pack"},
		{play.OptionDragOpensTrade, prop.OptionDragOpensTrade, kept, "Open a trade by dragging onto a player"},
	}},
	{"Interface", []option{
		{play.OptionLockUI, prop.OptionLockUI, heeded, "Lock the windows in place"},
		{play.OptionAlwaysDay, prop.OptionAlwaysDay, heeded, "Always daylight outdoors"},
		{play.OptionNoWeather, prop.OptionNoWeather, kept, "No weather"},
		{play.OptionNoFog, prop.OptionNoFog, kept, "No fog in the distance"},
		{play.OptionNoBarrierEffects, prop.OptionNoBarrierEffects, kept, "No effects at houses' barriers"},
		{play.OptionTooltips, prop.OptionTooltips, kept, "Show tooltips"},
		{play.OptionRunByDefault, prop.OptionRunByDefault, kept, "Run unless told to walk"},
		{play.OptionMouseTurning, prop.OptionMouseTurning, kept, "Turn with the mouse"},
		{play.OptionVitalsSideBySide, prop.OptionVitalsSideBySide, kept, "Show vitals side by side"},
		{play.OptionCoordinates, prop.OptionCoordinates, kept, "Show coordinates by the radar"},
		{play.OptionSpellDurations, prop.OptionSpellDurations, kept, "Show how long spells last"},
	}},
}
