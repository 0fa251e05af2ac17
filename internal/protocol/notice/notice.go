// Package notice puts a server's numbered messages into words. A server sends
// only the code, sometimes with a name or a phrase, and the client has the text.
package notice

import (
	"cmp"
	"slices"
	"strings"
)

// Codes that the client acts on, or that the sandbox sends.
const (
	None                = 0x000
	Busy                = 0x01D
	BusyForGifts        = 0x01E
	Stuck               = 0x029
	Overloaded          = 0x02A
	CannotCarry         = 0x02B
	Cancelled           = 0x036
	ObjectGone          = 0x037
	NoObject            = 0x038
	CannotGetThere      = 0x039
	Dead                = 0x03A
	Teleported          = 0x03C
	ChargedTooFar       = 0x03D
	ContainerClosed     = 0x3EE
	RefusesGifts        = 0x3EF
	WrongSlot           = 0x3F0
	SlotFull            = 0x3F2
	SlotConflict        = 0x3F3
	SpellNotKnown       = 0x3FC
	NoComponents        = 0x400
	NoMana              = 0x401
	Fizzled             = 0x402
	NotOutdoors         = 0x407
	NotIndoors          = 0x408
	AlreadySworn        = 0x40B
	NoAllegiance        = 0x414
	IgnoresFellowship   = 0x417
	NotLeader           = 0x41D
	FellowshipFull      = 0x41E
	LevelTooLow         = 0x420
	Attuned             = 0x426
	DifferentStacks     = 0x427
	NoTarget            = 0x42C
	IgnoresTrade        = 0x44C
	TradeTooFar         = 0x44E
	AlreadyTrading      = 0x44F
	TradeClosed         = 0x451
	BeingTraded         = 0x453
	TradeNeedsPeace     = 0x455
	SkillTooLow         = 0x468
	Unwanted            = 0x46A
	NoHouse             = 0x47F
	MovedTooFar         = 0x498
	NoLifestone         = 0x49E
	PortalLevelTooLow   = 0x4AB
	RecentFight         = 0x4CC
	FellowshipDeclined  = 0x4DB
	InTheAir            = 0x4EB
	NewLeader           = 0x50D
	NoFellowship        = 0x50F
	EnteredChannel      = 0x51B
	LeftChannel         = 0x51C
	RoomsEnabled        = 0x51D
	TradeComplete       = 0x529
	NotOnline           = 0x52B
	InUse               = 0x54D
	OutOfRange          = 0x550
	InAcademy           = 0x55D
	Away                = 0x55E
	WrongHeritage       = 0x586
	CannotUse           = 0x58D
	leftTheWorld        = 0x03B
	craftFailedQuietly  = 0x436
	giftAnsweredByEmote = 0x4CD
	lastHookQuietly     = 0x511
)

// silent codes only steer a client, or come with other words that say it all.
var silent = []uint32{None, leftTheWorld, Teleported, craftFailedQuietly, giftAnsweredByEmote, lastHookQuietly, RoomsEnabled}

// Words returns the sentence for a code, and whether to show it. The subject is
// the text that came with the code, if any.
func Words(code uint32, subject string) (text string, show bool) {
	subject = strings.TrimSpace(subject)
	sentence, isPlain := plain[code]
	pattern, isNamed := named[code]
	switch {
	case slices.Contains(silent, code):
		return "", false
	case isNamed && (subject != "" || !isPlain):
		return strings.Replace(pattern, "_", cmp.Or(subject, "(unnamed)"), 1), true
	case isPlain:
		return sentence, true
	case isInternal(code):
		return "The server could not do that.", true
	case subject != "":
		return "The server says: " + subject, true
	}
	return "The server sent a notice that this client has no words for.", true
}

// Known reports whether a code has words or is silent.
func Known(code uint32) bool {
	return plain[code] != "" || named[code] != "" || isInternal(code) || slices.Contains(silent, code)
}

// isInternal reports whether a code names a fault in the server's own workings,
// which are all alike to a player.
func isInternal(code uint32) bool {
	return slices.ContainsFunc(internalRanges, func(r [2]uint32) bool { return code >= r[0] && code <= r[1] })
}

var internalRanges = [][2]uint32{
	{0x001, 0x01C}, {0x01F, 0x023}, {0x025, 0x025}, {0x02C, 0x035}, {0x043, 0x043}, {0x04B, 0x04B},
	{0x3E9, 0x3EC}, {0x3F4, 0x3F4}, {0x3FB, 0x3FB}, {0x3FD, 0x3FD}, {0x411, 0x411}, {0x415, 0x415},
	{0x433, 0x433}, {0x440, 0x443}, {0x4E2, 0x4E2}, {0x4E4, 0x4E4},
}
