package conformance

import (
	"cmp"
	"strings"
)

// ourName returns the name of our type for a message of the vectors.
func ourName(name string) string {
	return cmp.Or(messageNames[name], strings.TrimPrefix(name, "Action"))
}

var messageNames = map[string]string{
	"Popup": "PopUp", "PrivateUpdateInt64": "OwnInt64", "PrivateUpdateSkill": "SkillUpdate", "PrivateUpdatePosition": "OwnPosition",
	"AcceptTrade": "TradeAccepted", "ActionAfk": "SetAway", "ActionAfkMessage": "SetAwayMessage", "ActionAge": "QueryAge",
	"ActionAllStorage": "GrantAllStorage", "ActionAllegianceBoot": "BootMember", "ActionAllegianceChatBoot": "BootFromChat",
	"ActionAllegianceGag": "GagMember", "ActionAllegianceGuests": "SetAllegianceGuests", "ActionAllegianceInfo": "QueryAllegiance",
	"ActionAllegianceLock": "LockAllegiance", "ActionAllegianceStorage": "SetAllegianceStorage", "ActionAllegianceWatch": "WatchAllegiance",
	"ActionAskAllegianceName": "QueryAllegianceName", "ActionAskMotd": "QueryMotd", "ActionBirth": "QueryBirth",
	"ActionBootAll": "BootAllGuests", "ActionCombatMode": "SetCombatMode", "ActionConfirm": "Answer",
	"ActionFellowCreate": "CreateFellowship", "ActionFellowDismiss": "DismissFellow", "ActionFellowLeader": "SetFellowshipLeader",
	"ActionFellowOpen": "OpenFellowship", "ActionFellowQuit": "QuitFellowship", "ActionFellowRecruit": "RecruitFellow",
	"ActionFellowWatch": "WatchFellowship", "ActionGuestStorage": "SetGuestStorage", "ActionHometown": "RecallToHometown",
	"ActionHouseRecall": "RecallToHouse", "ActionLifestone": "RecallToLifestone", "ActionMansionRecall": "RecallToMansion",
	"ActionMarketplace": "RecallToMarketplace", "ActionNoStorage": "RevokeAllStorage", "ActionPkArena": "RecallToPKArena",
	"ActionPkLite": "EnterPKLite", "ActionPkLiteArena": "RecallToPKLiteArena", "ActionSetCharacterOptions": "SaveOptions",
	"ActionSpellbookFilter": "SetSpellFilter", "AddToTrade": "TradeAdded", "AskObjDesc": "DescribeObject",
	"Book": "BookOpened", "ChannelBroadcast": "ChannelLine", "CharacterCreateResponse": "CreateResponse",
	"CharacterTitle": "Titles", "ClearTradeAcceptance": "TradeCleared", "CloseContainer": "ContainerClosed",
	"CloseTrade": "TradeClosed", "ConfirmDone": "QuestionEnded", "ConfirmRequest": "Question", "Contract": "ContractUpdate",
	"DeclineTrade": "TradeDeclined", "DispelEnchantment": "Dispelled", "DispelEnchantments": "DispelledMany",
	"EmoteText": "Emote", "EnterWorldReady": "EnterReady", "FellowDisband": "FellowshipDisbanded", "FellowDismiss": "FellowDismissed",
	"FellowDone": "FellowshipDone", "FriendsList": "Friends", "HearRangedSpeech": "RangedSpeech", "HearSpeech": "Speech",
	"IdentifyResponse": "Appraisal", "InventoryFailed": "MoveRefused", "PlayerKilled": "DeathNotice",
	"PrivateUpdateAttribute": "AttributeUpdate", "PrivateUpdateInstanceId": "OwnGUID", "PrivateUpdateInt": "OwnInt",
	"PrivateUpdateString": "OwnString", "PrivateUpdateVital": "WholeVital", "PrivateUpdateVitalCurrent": "CurrentVital",
	"PublicUpdateInstanceId": "ObjectGUID", "PublicUpdateInt": "ObjectInt", "PublicUpdateString": "ObjectString",
	"PurgeBadEnchantments": "HarmPurged", "PurgeEnchantments": "Purged", "PutInContainer": "Contained",
	"PutOnGround": "Dropped", "RegisterTrade": "TradeOpened", "RemoveEnchantment": "EnchantmentEnded",
	"RemoveEnchantments": "EnchantmentsEnded", "RemoveFromInventory": "ItemRemoved", "ResetTrade": "TradeReset",
	"SoulEmote": "PoseEmote", "Storm": "StormStruck", "SystemChat": "SystemText", "TradeFailure": "TradeRefused",
	"TurbineChat": "RoomMessage", "UpdateEnchantment": "Enchanted", "UpdateEnchantments": "EnchantedMany",
	"UpdateHealth": "HealthFraction", "Vendor": "Shop", "ViewContents": "Contents", "WeenieError": "Failure",
	"WeenieErrorWithString": "FailureText", "WieldObject": "Wielded",
}

// messageFieldPaths says where a field of the vectors may be in our messages,
// if not under its own name. The first path that a message has is taken.
var messageFieldPaths = map[string]string{
	"contact": "OnGround", "guid": "Source",
	"account": "WholeAccount", "actionSequence": "Sequence", "actions": "Gestures", "armorMarks": "ArmorHighlight",
	"attribute": "Key", "bars": "SpellBars", "bonus": "BonusPercent", "cell": "Order.Cell", "chatType": "Type",
	"childPositionStamp": "ChildPosition", "classId": "Class", "containerCapacity": "PackCapacity",
	"containerType": "Kind", "cooldownDuration": "CooldownSeconds", "count": "Friends", "current": "Value",
	"damageMod": "Modifier", "datId": "Dat.ID", "datType": "Dat.Type", "descFlags": "Traits", "duration": "DurationSeconds",
	"estimated": "VelocityEstimated", "eventSequence": "Sequence", "filter": "SpellFilter", "gameplayOptionsLength": "Options.Windows",
	"heading": "Order.Heading", "hidden": "AppearsOffline", "id": "Vital Attribute Skill", "instanceIds": "GUIDs",
	"layer": "Layer.Layer Spell.Layer", "location": "Slot", "magical": "BuysMagical", "marks": "Highlight",
	"max": "Limit", "maxChars": "MaxCharacters", "maxStructure": "MaxUses", "minDistance": "Order.MinDistance",
	"modKey": "Key", "modType": "Modifies", "modValue": "Value", "motionFlags": "Options", "movement": "Data",
	"movementStamp": "Stamp", "on": "WholeAccount", "options": "Options1", "options1": "Options.Options1",
	"options2": "Options.Options2", "origin": "Order.Origin", "paramFlags": "Order.Bits", "plural": "PluralName",
	"positionStamp": "Stamp Position", "priority": "Coverage", "quatWXYZ": "Rotation", "resistMarks": "ResistHighlight",
	"restrictions": "HouseAccess", "runRate": "Order.RunRate", "shareXp": "ShareExperience", "speed": "Order.Speed",
	"spell": "Spell.Spell", "spellBars": "Options.SpellBars", "spells": "Layers", "start": "StartSeconds",
	"stateStamp": "Stamp", "structure": "UsesLeft", "subPalettes": "Dyes", "success": "HasMana", "targetGuid": "Target",
	"text": "Name Title", "time": "Speed", "timeOnline": "SecondsOnline", "timeOnline64": "LongSecondsOnline",
	"title": "Current", "titles": "OfficerTitles", "usable": "Usability", "validLocations": "ValidSlots",
	"values": "Value", "vectorStamp": "Stamp", "velocity": "MaxVelocity", "visualStamp": "Stamp", "vital": "Key",
	"weaponMarks": "WeaponHighlight", "wieldedLocation": "Slot", "xp": "Experience", "xpCached": "ExperienceCached",
	"xpTithed": "ExperienceTithed",
}
