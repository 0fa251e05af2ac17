package object

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// Barred reports whether a house keeps the player out of the cells that it
// guards. A server leaves it to the client to enforce that. A house that is not
// known yet keeps everyone out.
func (s *Store) Barred(guard uint32) bool {
	player, house := s.objects[s.self], s.objects[msg.GUID(guard)]
	if player == nil || player.Has(msg.IgnoresBarriers) {
		return false
	}
	return house == nil || !house.admits(player)
}

func (o *Object) admits(player *Object) bool {
	owner, access := o.Desc.HouseOwner, &o.Desc.HouseAccess
	_, guest := access.Guests[uint32(player.GUID)]
	ally := access.Monarch != 0 && (access.Monarch == player.Desc.Monarch || access.Monarch == player.GUID)
	return owner == 0 || owner == player.GUID || access.Open || guest || ally
}

// handleHouse takes a message, if it changes who may enter a house.
func (s *Store) handleHouse(m msg.Message) {
	switch m := m.(type) {
	case *msg.HouseRestrictions:
		if house := s.objects[m.GUID]; house != nil {
			house.Desc.HouseAccess = m.HouseAccess
		}
	case *msg.ObjectGUID:
		s.objects[m.GUID].setTie(prop.GUID(m.Key), m.Value)
	case *msg.OwnGUID:
		s.objects[s.self].setTie(prop.GUID(m.Key), m.Value)
	}
}

// setTie sets a house's owner or a player's monarch. o may be nil.
func (o *Object) setTie(key prop.GUID, to msg.GUID) {
	switch {
	case o == nil:
	case key == prop.HouseOwner:
		o.Desc.HouseOwner = to
	case key == prop.Monarch:
		o.Desc.Monarch = to
	}
}
