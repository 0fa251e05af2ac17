package feature

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// NoName refuses a command that needs a character's name, and has none.
const NoName play.Refusal = "That needs a character's name."

// TypedName returns a character's name as it is sent, however it was typed or pasted.
func TypedName(typed string) string {
	return strings.Trim(strings.Join(strings.Fields(norm.NFC.String(safetext.Name(typed))), " "), `" `)
}

// CompareNames orders characters' names. It ignores case, and the + that marks staff.
func CompareNames(a, b string) int {
	return strings.Compare(strings.ToLower(strings.TrimPrefix(a, "+")), strings.ToLower(strings.TrimPrefix(b, "+")))
}

// IsNamed reports whether a typed name is a character's.
func IsNamed(name, typed string) bool { return CompareNames(name, TypedName(typed)) == 0 }

// OtherPlayer returns the player in sight that a command names. GUID 0 names the selection.
func OtherPlayer(env Env, objects *object.Store, guid msg.GUID) (*object.Object, error) {
	if guid == 0 {
		guid = env.Views().Target.GUID
	}
	switch o := objects.Get(guid); {
	case !env.InWorld():
		return nil, play.NotInWorld
	case guid == 0 || guid == objects.Self():
		return nil, play.Refusal("Select another player first.")
	case o == nil || !o.Selectable():
		return nil, NoSuchObject
	case !guid.IsPlayer():
		return nil, play.Refusal(o.Name + " is not a player.")
	default:
		return o, nil
	}
}

// OnPlayer returns a verb's Run that carries out a command on the player in sight
// who is named, or with no name on the selection.
func OnPlayer(env Env, objects *object.Store, command func(msg.GUID) play.Command) func(string, *Request) {
	return func(name string, r *Request) {
		o := objects.Nearest(func(o *object.Object) bool { return o.GUID.IsPlayer() && IsNamed(o.Name, name) })
		switch {
		case name == "":
			env.Do(command(0), r.End)
		case o == nil:
			r.Refuse("No player near you is called " + name + ".")
		default:
			env.Do(command(o.GUID), r.End)
		}
	}
}
