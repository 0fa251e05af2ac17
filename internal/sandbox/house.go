package sandbox

import (
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
)

// absentOwner is a guid among the players' that no character of the sandbox gets.
const absentOwner = 0x50FFFFFF

// House is the unseen object that guards the cells which name its guid.
type House struct {
	GUID msg.GUID
	At   land.Position
	Open bool
}

// houses all have an owner who never comes, so no player has one.
type houses struct{ noHooks }

func (*houses) populate(r *realm) {
	for _, house := range r.scene.Houses {
		o := newObject(house.GUID, "House", cast.Sign, house.At)
		o.Physics.State = msg.Ethereal | msg.IgnoresCollisions | msg.NoDraw
		o.Weenie.Traits |= msg.HiddenFromUI
		o.Weenie.Flags |= msg.HasHouseOwner | msg.HasHouseAccess
		o.Weenie.HouseOwner = absentOwner
		o.Weenie.HouseAccess.Open = house.Open
		r.add(o)
	}
}

func (*houses) handle(p *player, m msg.Message) bool {
	const noHouseStatus = 2
	switch m := m.(type) {
	case *msg.QueryHouse:
		p.event(&msg.HouseStatus{Code: noHouseStatus})
	case *msg.ListHouses:
		p.event(&msg.Houses{Type: m.Type})
	case *msg.AbandonHouse, *msg.ListGuests, *msg.AddGuest, *msg.RemoveGuest, *msg.ClearGuests, *msg.BootGuest, *msg.BootAllGuests,
		*msg.SetGuestStorage, *msg.GrantAllStorage, *msg.RevokeAllStorage, *msg.OpenHouse, *msg.ShowHooks,
		*msg.SetAllegianceGuests, *msg.SetAllegianceStorage:
		p.fail(notice.NoHouse)
	default:
		return false
	}
	return true
}
