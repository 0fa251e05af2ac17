package sandbox

import (
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// A feature is the server's side of one part of the game. It embeds [noHooks],
// and has only the methods that it needs. Each realm has its own.
type feature interface {
	// populate adds its things to a new world.
	populate(r *realm)
	// create returns a new object of a class that it knows, not yet in the world, or nil.
	create(r *realm, class uint32, at land.Position) *object
	// beat is called once a second. For finer times there is [realm.after].
	beat(r *realm)
	// removed tells that an object has left the world.
	removed(r *realm, o *object)

	// describe may add to what an entering player is first sent: their sheet, and their object.
	describe(p *player, d *msg.PlayerDescription)
	// enter follows the player's own CreateObject.
	enter(p *player)
	// moved follows each report of a position that is accepted.
	moved(p *player, from land.Position)
	// leave comes while the player is still in the world.
	leave(p *player)

	// earned follows a kill or an errand, with the player's share of the experience.
	earned(p *player, experience int64)
	// died follows a player's fall, before the corpse is made.
	died(p *player)
	// slain follows a monster's fall, for the player who hurt it most.
	slain(p *player, o *object)

	// handle sees a player's message before the core does, and reports whether it has taken it.
	handle(p *player, m msg.Message) bool
	// use reports whether it knows what using an object does. If so it calls
	// [player.useDone], now or later. The player is within reach.
	use(p *player, o *object) bool
	// find returns an object that is not in the world, such as a carried one, or nil.
	find(p *player, guid msg.GUID) *object
	// commands lists what it does with lines that begin with @.
	commands() []command
}

type noHooks struct{}

func (noHooks) populate(*realm)                              {}
func (noHooks) create(*realm, uint32, land.Position) *object { return nil }
func (noHooks) beat(*realm)                                  {}
func (noHooks) removed(*realm, *object)                      {}
func (noHooks) describe(*player, *msg.PlayerDescription)     {}
func (noHooks) enter(*player)                                {}
func (noHooks) moved(*player, land.Position)                 {}
func (noHooks) leave(*player)                                {}
func (noHooks) earned(*player, int64)                        {}
func (noHooks) died(*player)                                 {}
func (noHooks) slain(*player, *object)                       {}
func (noHooks) handle(*player, msg.Message) bool             { return false }
func (noHooks) use(*player, *object) bool                    { return false }
func (noHooks) find(*player, msg.GUID) *object               { return nil }
func (noHooks) commands() []command                          { return nil }

// the returns a realm's feature of one type, for another that needs it.
func the[F feature](r *realm) F {
	for _, f := range r.features {
		if f, ok := f.(F); ok {
			return f
		}
	}
	panic("sandbox: a feature is missing from the list")
}

// kept is a feature's state for each character or object. A character's guid,
// and so its state, outlives a log-off.
type kept[T any] map[msg.GUID]*T

// of returns a guid's state, which starts as zero.
func (k *kept[T]) of(guid msg.GUID) *T {
	if *k == nil {
		*k = kept[T]{}
	}
	if (*k)[guid] == nil {
		(*k)[guid] = new(T)
	}
	return (*k)[guid]
}
