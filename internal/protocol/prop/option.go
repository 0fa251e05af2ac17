package prop

// An Option is a switch that a server keeps with a character.
type Option uint32

// The options.
const (
	OptionAutoRepeat           Option = 0
	OptionIgnoreAllegiance     Option = 1
	OptionIgnoreFellowship     Option = 2
	OptionIgnoreTrade          Option = 3
	OptionNoWeather            Option = 4
	OptionAlwaysDay            Option = 5
	OptionAcceptGifts          Option = 6
	OptionKeepTargetInView     Option = 7
	OptionTooltips             Option = 8
	OptionDeceive              Option = 9
	OptionRunByDefault         Option = 10
	OptionStayInChat           Option = 11
	OptionAdvancedCombat       Option = 12
	OptionAutoTarget           Option = 13
	OptionVividTarget          Option = 14
	OptionShareExperience      Option = 15
	OptionAcceptLootPermits    Option = 16
	OptionShareLoot            Option = 17
	OptionAutoAcceptFellowship Option = 18
	OptionVitalsSideBySide     Option = 19
	OptionCoordinates          Option = 20
	OptionSpellDurations       Option = 21
	OptionNoBarrierEffects     Option = 22
	OptionDragOpensTrade       Option = 23
	OptionAllegianceLogons     Option = 24
	OptionCharge               Option = 25
	OptionCraftChance          Option = 26
	OptionHearAllegiance       Option = 27
	OptionShowBirth            Option = 28
	OptionShowAge              Option = 29
	OptionShowChessRank        Option = 30
	OptionShowFishing          Option = 31
	OptionShowDeaths           Option = 32
	OptionTimestamps           Option = 33
	OptionSalvageMixed         Option = 34
	OptionHearGeneral          Option = 35
	OptionHearTrade            Option = 36
	OptionHearLFG              Option = 37
	OptionHearRoleplay         Option = 38
	OptionAppearOffline        Option = 39
	OptionShowTitles           Option = 40
	OptionMainPackFirst        Option = 41
	OptionLeadMissiles         Option = 42
	OptionFastMissiles         Option = 43
	OptionFilterLanguage       Option = 44
	OptionConfirmRares         Option = 45
	OptionHearSociety          Option = 46
	OptionShowHelm             Option = 47
	OptionNoFog                Option = 48
	OptionMouseTurning         Option = 49
	OptionShowCloak            Option = 50
	OptionLockUI               Option = 51
	OptionHearPKDeaths         Option = 52
)

// Masks returns the option's bit in each of the two words that hold the options.
// One of them is zero, and both are for an unknown option.
func (o Option) Masks() (first, second uint32) { return firstWord[o], secondWord[o] }

var firstWord = map[Option]uint32{
	OptionAutoRepeat:           1 << 1,
	OptionIgnoreAllegiance:     1 << 2,
	OptionIgnoreFellowship:     1 << 3,
	OptionAcceptGifts:          1 << 6,
	OptionKeepTargetInView:     1 << 7,
	OptionTooltips:             1 << 8,
	OptionDeceive:              1 << 9,
	OptionRunByDefault:         1 << 10,
	OptionStayInChat:           1 << 11,
	OptionAdvancedCombat:       1 << 12,
	OptionAutoTarget:           1 << 13,
	OptionVividTarget:          1 << 15,
	OptionNoWeather:            1 << 16,
	OptionIgnoreTrade:          1 << 17,
	OptionShareExperience:      1 << 18,
	OptionAcceptLootPermits:    1 << 19,
	OptionShareLoot:            1 << 20,
	OptionVitalsSideBySide:     1 << 21,
	OptionCoordinates:          1 << 22,
	OptionSpellDurations:       1 << 23,
	OptionNoBarrierEffects:     1 << 25,
	OptionDragOpensTrade:       1 << 26,
	OptionAllegianceLogons:     1 << 27,
	OptionCharge:               1 << 28,
	OptionAutoAcceptFellowship: 1 << 29,
	OptionHearAllegiance:       1 << 30,
	OptionCraftChance:          1 << 31,
}

var secondWord = map[Option]uint32{
	OptionAlwaysDay:      1 << 0,
	OptionShowBirth:      1 << 1,
	OptionShowChessRank:  1 << 2,
	OptionShowFishing:    1 << 3,
	OptionShowDeaths:     1 << 4,
	OptionShowAge:        1 << 5,
	OptionTimestamps:     1 << 6,
	OptionSalvageMixed:   1 << 7,
	OptionHearGeneral:    1 << 8,
	OptionHearTrade:      1 << 9,
	OptionHearLFG:        1 << 10,
	OptionHearRoleplay:   1 << 11,
	OptionAppearOffline:  1 << 12,
	OptionShowTitles:     1 << 13,
	OptionMainPackFirst:  1 << 14,
	OptionLeadMissiles:   1 << 15,
	OptionFastMissiles:   1 << 16,
	OptionFilterLanguage: 1 << 17,
	OptionConfirmRares:   1 << 18,
	OptionHearSociety:    1 << 19,
	OptionShowHelm:       1 << 20,
	OptionNoFog:          1 << 21,
	OptionMouseTurning:   1 << 22,
	OptionShowCloak:      1 << 23,
	OptionLockUI:         1 << 24,
	OptionHearPKDeaths:   1 << 25,
}
