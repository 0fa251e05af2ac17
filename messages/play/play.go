// Package play is all that a player, a bot or a script can do and see.
//
// A [Command] asks for something, and ends in exactly one result: it is done, or
// it is refused with a reason in words. [Views] is what there is to see, and an
// [Event] tells of something as it happens. Keys, windows, typed lines and bots
// all use these and nothing else.
//
// The package imports nothing of acdream's, so every layer may use it. Later
// releases add commands, events and fields: name the fields of a literal.
package play

// A Command is a value of one of this package's command types.
type Command interface{ command() }

// An Event is a value of one of this package's event types.
type Event interface{ event() }

// A Refusal says, in words for a player, why a command was not carried out.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals that any command may meet.
const (
	// NotInWorld refuses what needs a server while there is none.
	NotInWorld Refusal = "You are not in a server's world."
	// NoAnswer ends a command that the server has left unanswered for too long.
	NoAnswer Refusal = "The server did not answer."
	// CutOff ends a command that was waiting when the character left the world.
	// The server may have carried it out.
	CutOff Refusal = "You left the world before the server answered."
	// Cancelled ends a command that the player gave up, by moving or by another command.
	Cancelled Refusal = "That was cancelled."
	// Faulted ends a command that met a bug in acdream.
	Faulted Refusal = "A fault in acdream stopped that."
)

// Views is everything that can be seen at one moment. Nothing in it ever
// changes, and no pointer in it is nil. A view is replaced only when it would
// differ, so an equal pointer means that there is nothing new.
type Views struct {
	Objects      *Objects
	Character    *Character
	Enchantments *Enchantments
	Spellbook    *Spellbook
	Magic        *Magic
	Chat         *Chat
	Combat       *Combat
	Death        *Death
	Map          *Map
	Scripts      *Scripts
	Target       *Target
	Examine      *Examination
	Appraisals   *Appraisals
	Shop         *Shop
	Trade        *Trade
	Book         *Book
	Salvaging    *Salvaging
	Prompts      *Prompts
	Inventory    *Inventory
	Hotbar       *Hotbar

	Fellowship *Fellowship
	Allegiance *Allegiance
	Friends    *Friends
	Squelches  *Squelches
	Contracts  *Contracts
	House      *House
	Options    *Options
	Poses      *Poses
}
