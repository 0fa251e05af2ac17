// Package messages holds everything that acdream's actors say to each other.
//
// A message is a value that nobody changes once it is sent, and the same goes
// for whatever it points to. Each one's comment names its sender and receiver.
package messages

import "strconv"

// Message is one of the types in this package.
type Message interface{ message() }

// Role is a kind of actor.
type Role string

// The roles, in the order of the supervision tree.
const (
	RoleApp       Role = "app"
	RoleRender    Role = "render"
	RoleStreaming Role = "streaming"
	RoleLoader    Role = "loader"
	RoleAudio     Role = "audio"
	RoleClient    Role = "client"
	RoleReceiver  Role = "receiver"
	RoleSession   Role = "session"
	RoleWorld     Role = "world"
)

// Address names one actor, and stays the same when that actor restarts.
// N is a loader's job, or the index of the client that an actor belongs to.
type Address struct {
	Role Role
	N    int
}

// The actors of which an app has at most one. World and Session are those of
// the client on screen.
var (
	App       = Address{Role: RoleApp}
	Render    = Address{Role: RoleRender}
	Streaming = Address{Role: RoleStreaming}
	World     = Address{Role: RoleWorld}
	Session   = Address{Role: RoleSession}
)

func (a Address) String() string {
	if a.N == 0 {
		return string(a.Role)
	}
	return string(a.Role) + "/" + strconv.Itoa(a.N)
}
