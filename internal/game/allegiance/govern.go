package allegiance

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// needs is the fields of a play.Govern that an action cannot do without.
type needs uint8

const (
	needsName needs = 1 << iota
	needsText
	needsLevel
)

func (a *Allegiance) govern(c play.Govern) error {
	name := feature.TypedName(c.Name)
	text := strings.TrimSpace(norm.NFC.String(safetext.Line(c.Text, play.MaxLine+1)))
	level := uint32(c.Level)
	action, known := map[play.AllegianceAction]struct {
		message msg.Message
		needs   needs
	}{
		play.ShowMotd:            {&msg.QueryMotd{}, 0},
		play.SetMotd:             {&msg.SetMotd{Text: text}, needsText},
		play.ClearMotd:           {&msg.ClearMotd{}, 0},
		play.ShowAllegianceName:  {&msg.QueryAllegianceName{}, 0},
		play.SetAllegianceName:   {&msg.SetAllegianceName{Name: text}, needsText},
		play.ClearAllegianceName: {&msg.ClearAllegianceName{}, 0},
		play.BootMember:          {&msg.BootMember{Name: name}, needsName},
		play.BootAccount:         {&msg.BootMember{Name: name, WholeAccount: true}, needsName},
		play.ListBans:            {&msg.ListBans{}, 0},
		play.BanMember:           {&msg.Ban{Name: name}, needsName},
		play.UnbanMember:         {&msg.Unban{Name: name}, needsName},
		play.ListOfficers:        {&msg.ListOfficers{}, 0},
		play.SetOfficer:          {&msg.SetOfficer{Name: name, Level: level}, needsName | needsLevel},
		play.RemoveOfficer:       {&msg.RemoveOfficer{Name: name}, needsName},
		play.ClearOfficers:       {&msg.ClearOfficers{}, 0},
		play.ListOfficerTitles:   {&msg.ListOfficerTitles{}, 0},
		play.SetOfficerTitle:     {&msg.SetOfficerTitle{Level: level, Title: text}, needsText | needsLevel},
		play.ClearOfficerTitles:  {&msg.ClearOfficerTitles{}, 0},
		play.KickFromChat:        {&msg.BootFromChat{Name: name, Reason: text}, needsName},
		play.GagMember:           {&msg.GagMember{Name: name, On: true}, needsName},
		play.UngagMember:         {&msg.GagMember{Name: name}, needsName},
		play.ShowLock:            {&msg.LockAllegiance{Action: msg.LockQuery}, 0},
		play.LockAllegiance:      {&msg.LockAllegiance{Action: msg.LockOn}, 0},
		play.UnlockAllegiance:    {&msg.LockAllegiance{Action: msg.LockOff}, 0},
		play.ToggleLock:          {&msg.LockAllegiance{Action: msg.LockToggle}, 0},
		play.ApproveVassal:       {&msg.ApproveVassal{Name: name}, needsName},
		play.ListApproved:        {&msg.LockAllegiance{Action: msg.LockListApproved}, 0},
		play.ClearApproved:       {&msg.LockAllegiance{Action: msg.LockClearApproved}, 0},
		play.ShowMansionAccess:   {&msg.AllegianceHouse{Action: msg.HouseQuery}, 0},
		play.OpenMansion:         {&msg.AllegianceHouse{Action: msg.HouseOpenToGuests}, 0},
		play.CloseMansion:        {&msg.AllegianceHouse{Action: msg.HouseCloseToGuests}, 0},
		play.OpenMansionStorage:  {&msg.AllegianceHouse{Action: msg.HouseOpenStorage}, 0},
		play.CloseMansionStorage: {&msg.AllegianceHouse{Action: msg.HouseCloseStorage}, 0},
	}[c.Action]
	switch {
	case !known:
		return play.Refusal("An allegiance has no action called " + string(c.Action) + ".")
	case action.needs&needsLevel != 0 && (c.Level < msg.Speaker || c.Level > msg.Castellan):
		return play.Refusal("An officer's level is 1, 2 or 3.")
	case action.needs&needsName != 0 && name == "":
		return feature.NoName
	case action.needs&needsText != 0 && text == "":
		return play.Refusal("That needs some text.")
	case len([]rune(text)) > play.MaxLine:
		return play.Refusal("That text is too long, and was not sent.")
	}
	return a.env.Act(action.message)
}
