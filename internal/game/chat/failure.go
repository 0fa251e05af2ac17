package chat

import (
	"fmt"
	"strings"

	"acdream/internal/protocol/msg"
)

// failures words the numbered messages that a player who walks, talks and uses
// things may meet. An empty one needs no telling.
var failures = map[uint32]string{
	0: "", msg.RoomsEnabled: "",

	msg.FailureBusy:        "You are too busy.",
	msg.FailureMovedTooFar: "You have moved too far.",
	msg.FailureRecentFight: "You have fought another player too recently to do that.",
	msg.FailureNotOnline:   "That player is not online.",
	msg.FailureInAcademy:   "You must leave the academy first.",

	0x0024: "You need ground under you to jump.",
	0x0028: "You cannot move just now.",
	0x0029: "That is fixed in place.",
	0x002A: "You are carrying too much.",
	0x0036: "That was cancelled.",
	0x0037: "It is no longer there.",
	0x003A: "The dead cannot do that.",
	0x003D: "It is too far to reach.",
	0x003E: "You have too little stamina for that.",
	0x0042: "Leave combat to use that emote.",
	0x0044: "Stand up to use that emote.",
	0x0048: "Stand up to jump.",
	0x0049: "Your load is too heavy to jump with.",

	0x0414: "You belong to no allegiance.",
	0x0423: "That channel is closed to you.",
	0x0548: "Channels are closed to you while you are gagged.",
	0x054C: "Your allegiance has no home town.",
	0x047F: "That needs a house of your own.",
	0x0490: "Only a monarch may do that.",
	0x055F: "Only player killers may do that.",
	0x0560: "Only PK Lite players may do that.",

	0x045C: "This portal turns player killers away.",
	0x045D: "This portal is for player killers only.",
	0x0466: "This portal needs the Dark Majesty expansion.",
	0x0474: "This portal opens only after a quest.",
	0x04A8: "This portal is for advocates only.",
	0x04AA: "This portal is closed to players.",
	0x04AB: "Your level is too low for this portal.",
	0x04AC: "Your level is too high for this portal.",
	0x04C4: "This portal is for the house's guests only.",
	0x04F3: "This portal turns PK Lite players away.",
	0x0554: "This portal needs the Throne of Destiny expansion.",
	0x058F: "This portal is for Olthoi only.",
	0x0590: "This portal turns Olthoi away.",
	0x0591: "Work off your vitae penalty before taking this portal.",
	0x0592: "This portal needs a character at least two weeks old.",

	0x049B: "The lifestone did not take your bond.",
	0x049C: "Stay by the lifestone to bond with it.",
	0x049D: "You are now bound to this lifestone.",
	0x049E: "You have no lifestone to recall to.",
	0x049F: "The recall to your lifestone failed.",
	0x0502: "A lifestone's magic shields you.",
	0x0503: "The portal's energy still shields you.",

	0x04AF: "It is not locked.",
	0x04B0: "It has no lock to work.",
	0x04B1: "Close it before you lock it.",
	0x04B2: "That is the wrong key.",
	0x058D: "That is not something you can use.",
	0x058E: "They will have nothing to do with you.",
}

// namedFailures word those that come with a name, which goes in place of the
// underscore. They are numbered apart.
var namedFailures = map[uint32]string{
	msg.EnteredChannel: "You have entered the _ channel.",
	msg.LeftChannel:    "You have left the _ channel.",

	0x001E: "_ is too busy to take it.",
	0x002B: "_ has no room for it.",
	0x03EF: "_ is refusing gifts.",
	0x046A: "_ has no use for that.",
	0x050D: "_ now leads the fellowship.",
}

// explain puts a numbered message into words, or returns "" if it needs none.
func explain(code uint32, word string) string {
	if text, ok := namedFailures[code]; ok && word != "" {
		return strings.Replace(text, "_", word, 1)
	}
	if text, ok := failures[code]; ok {
		return text
	}
	return strings.TrimSpace(fmt.Sprintf("The server sent notice 0x%04X. %s", code, word))
}
