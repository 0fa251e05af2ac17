package object

import (
	"acdream/internal/asset/anim"
	"acdream/internal/protocol/msg"
)

// IsDead reports whether o is a creature that has fallen, and is not yet a corpse.
func (o *Object) IsDead() bool {
	return o.IsCreature() && o.Movement != nil && o.Movement.State.Forward == uint16(anim.Dead&0xFFFF)
}

// IsFoe reports whether the player may attack o: a living monster that is nobody's
// pet, or a player when both are player killers of the same kind.
func (s *Store) IsFoe(o *Object) bool {
	player := s.Player()
	switch {
	case player == nil || o == player || !o.Listed() || !o.IsCreature() || !o.Has(msg.Attackable) || o.IsDead():
		return false
	case o.Has(msg.Player):
		return o.Has(msg.FreePK) || player.Has(msg.FreePK) || o.Has(player.Desc.Traits&(msg.PlayerKiller|msg.PKLite))
	}
	return o.Desc.PetOwner == 0
}
