package play

// SetOption switches one of the character's options. The server keeps it, and
// does not answer, so it is done and in the view once it is sent.
type SetOption struct {
	Option OptionName
	On     bool
}

func (SetOption) command() {}

// Options is the switches that the server keeps with the character.
type Options struct {
	All []Option // group by group
}

// On reports whether an option is on.
func (v *Options) On(name OptionName) bool {
	for i := range v.All {
		if v.All[i].Name == name {
			return v.All[i].On
		}
	}
	return false
}

// Option is one switch.
type Option struct {
	Name   OptionName
	Label  string // what it does when it is on
	Group  string
	On     bool
	Heeded bool // by the server or by acdream; the others are kept for the game's own client
}

// OptionName names an option.
type OptionName string

// The options. Each one's Label says what it does.
const (
	OptionIgnoreFellowship     OptionName = "ignore_fellowship"
	OptionAutoAcceptFellowship OptionName = "auto_accept_fellowship"
	OptionShareExperience      OptionName = "share_experience"
	OptionShareLoot            OptionName = "share_loot"
	OptionIgnoreAllegiance     OptionName = "ignore_allegiance"
	OptionAllegianceLogons     OptionName = "allegiance_logons"
	OptionAppearOffline        OptionName = "appear_offline"
	OptionIgnoreTrade          OptionName = "ignore_trade"
	OptionAcceptGifts          OptionName = "accept_gifts"
	OptionAcceptLootPermits    OptionName = "accept_loot_permits"

	OptionTimestamps     OptionName = "timestamps"
	OptionStayInChat     OptionName = "stay_in_chat"
	OptionHearAllegiance OptionName = "hear_allegiance"
	OptionHearGeneral    OptionName = "hear_general"
	OptionHearTrade      OptionName = "hear_trade"
	OptionHearLFG        OptionName = "hear_lfg"
	OptionHearRoleplay   OptionName = "hear_roleplay"
	OptionHearSociety    OptionName = "hear_society"
	OptionHearPKDeaths   OptionName = "hear_pk_deaths"
	OptionFilterLanguage OptionName = "filter_language"

	OptionAutoRepeat       OptionName = "auto_repeat"
	OptionCharge           OptionName = "charge"
	OptionLeadMissiles     OptionName = "lead_missiles"
	OptionFastMissiles     OptionName = "fast_missiles"
	OptionAutoTarget       OptionName = "auto_target"
	OptionKeepTargetInView OptionName = "keep_target_in_view"
	OptionAdvancedCombat   OptionName = "advanced_combat"
	OptionVividTarget      OptionName = "vivid_target"

	OptionShowHelm      OptionName = "show_helm"
	OptionShowCloak     OptionName = "show_cloak"
	OptionShowBirth     OptionName = "show_birth"
	OptionShowAge       OptionName = "show_age"
	OptionShowDeaths    OptionName = "show_deaths"
	OptionShowTitles    OptionName = "show_titles"
	OptionShowChessRank OptionName = "show_chess_rank"
	OptionShowFishing   OptionName = "show_fishing"
	OptionDeceive       OptionName = "deceive"

	OptionCraftChance    OptionName = "craft_chance"
	OptionConfirmRares   OptionName = "confirm_rares"
	OptionSalvageMixed   OptionName = "salvage_mixed"
	OptionMainPackFirst  OptionName = "main_pack_first"
	OptionDragOpensTrade OptionName = "drag_opens_trade"

	OptionLockUI           OptionName = "lock_ui"
	OptionAlwaysDay        OptionName = "always_day"
	OptionNoWeather        OptionName = "no_weather"
	OptionNoFog            OptionName = "no_fog"
	OptionNoBarrierEffects OptionName = "no_barrier_effects"
	OptionTooltips         OptionName = "tooltips"
	OptionRunByDefault     OptionName = "run_by_default"
	OptionMouseTurning     OptionName = "mouse_turning"
	OptionVitalsSideBySide OptionName = "vitals_side_by_side"
	OptionCoordinates      OptionName = "coordinates"
	OptionSpellDurations   OptionName = "spell_durations"
)
