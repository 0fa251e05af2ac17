package msg

// RecallToLifestone asks for a teleport to the character's lifestone.
type RecallToLifestone struct{ empty }

// RecallToMarketplace asks for a teleport to the marketplace.
type RecallToMarketplace struct{ empty }

// RecallToHouse asks for a teleport to the player's house.
type RecallToHouse struct{ empty }

// RecallToMansion asks for a teleport to the monarch's house.
type RecallToMansion struct{ empty }

// RecallToHometown asks for a teleport to the allegiance's home town.
type RecallToHometown struct{ empty }

// RecallToPKArena asks for a teleport to the player killers' arena.
type RecallToPKArena struct{ empty }

// RecallToPKLiteArena asks for a teleport to the PK Lite arena.
type RecallToPKLiteArena struct{ empty }

// EnterPKLite asks to fight other PK Lite players, with no penalty for dying.
type EnterPKLite struct{ empty }

// StormBrewing warns that a crowd is raising a portal storm.
type StormBrewing struct{ Extent float32 }

func (m *StormBrewing) code(c *codec) { c.f32(&m.Extent) }

// StormImminent warns that a portal storm is about to move people away.
type StormImminent struct{ Extent float32 }

func (m *StormImminent) code(c *codec) { c.f32(&m.Extent) }

// StormStruck says that a portal storm has moved the player.
type StormStruck struct{ empty }

// StormOver says that a portal storm has passed.
type StormOver struct{ empty }

var travelKinds = []kind{
	action[RecallToLifestone](0x0063),
	action[RecallToMarketplace](0x028D),
	action[RecallToHouse](0x0262),
	action[RecallToMansion](0x0278),
	action[RecallToHometown](0x02AB),
	action[RecallToPKArena](0x0027),
	action[RecallToPKLiteArena](0x0026),
	action[EnterPKLite](0x028F),
	event[StormBrewing](0x02C9),
	event[StormImminent](0x02CA),
	event[StormStruck](0x02CB),
	event[StormOver](0x02CC),
}
