package object

import (
	"cmp"
	"slices"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// View returns what stands round the player.
func (s *Store) View() *play.Objects {
	if s.view != nil {
		return s.view
	}
	view := &play.Objects{}
	if player := s.Player(); player != nil {
		view.Player = player.seenFrom(player)
		view.Others = make([]play.Object, 0, len(s.objects)-1)
		for _, o := range s.objects {
			if o != player && o.Listed() {
				view.Others = append(view.Others, o.seenFrom(player))
			}
		}
		slices.SortFunc(view.Others, func(a, b play.Object) int { return cmp.Compare(a.GUID, b.GUID) })
	}
	s.view = view
	return view
}

func (o *Object) seenFrom(player *Object) play.Object {
	way := Way(player.At, o.At)
	return play.Object{
		GUID: o.GUID, Name: o.Name, Kind: o.Kind(), Class: o.Desc.Class, Icon: IconOf(&o.Desc), Blip: o.Blip(),
		Position: PositionOf(o.At), East: way.X(), North: way.Y(), Distance: way.Len(),
	}
}

// PositionOf returns a position as views give it.
func PositionOf(p land.Position) play.Position {
	return play.Position{Cell: p.Cell, X: p.Origin.X(), Y: p.Origin.Y(), Z: p.Origin.Z(), Heading: p.Heading()}
}

// IconOf returns the icon of what a description describes.
func IconOf(d *msg.WeenieDesc) play.Icon {
	if d.Icon == 0 {
		return play.Icon{}
	}
	return play.Icon{
		Style: play.ItemIcon, Image: d.Icon, Overlay: d.IconOverlay, Underlay: d.IconUnderlay,
		ItemType: d.ItemType, Effects: d.UIEffects,
	}
}

// Kind returns what o is to a player.
func (o *Object) Kind() play.Kind {
	switch {
	case o.Has(msg.Player):
		return play.KindPlayer
	case o.Has(msg.Vendor):
		return play.KindVendor
	case o.IsCreature() && o.Has(msg.Attackable):
		return play.KindMonster
	case o.IsCreature():
		return play.KindNPC
	case o.Has(msg.Door):
		return play.KindDoor
	case o.Has(msg.Portal):
		return play.KindPortal
	case o.Has(msg.Lifestone):
		return play.KindLifestone
	case o.Has(msg.Corpse):
		return play.KindCorpse
	case !o.Has(msg.Stuck):
		return play.KindItem
	case o.Has(msg.Openable) || o.Desc.ItemCapacity > 0:
		return play.KindChest
	}
	return play.KindFixture
}

// Blip returns o's colour on the radar: what the server says, or else that of its kind.
func (o *Object) Blip() play.Blip {
	const neverShown = 1
	switch said := play.Blip(o.Desc.RadarColor); {
	case o.Desc.RadarBehavior == neverShown, o.Has(msg.HiddenFromUI):
		return play.NoBlip
	case said != play.NoBlip && said <= play.BlipCyan:
		return said
	case o.Has(msg.PlayerKiller):
		return play.BlipRed
	case o.Has(msg.PKLite):
		return play.BlipPink
	}
	switch o.Kind() {
	case play.KindPlayer:
		return play.BlipWhite
	case play.KindPortal:
		return play.BlipPurple
	case play.KindLifestone:
		return play.BlipBlue
	case play.KindMonster:
		return play.BlipGold
	case play.KindNPC, play.KindVendor:
		return play.BlipYellow
	default:
		return play.NoBlip
	}
}
