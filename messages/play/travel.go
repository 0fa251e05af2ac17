package play

// Recall goes through portal space, after some seconds of standing still. It is
// done once it is asked for; [Arrived] tells of its end.
type Recall struct {
	To Destination // the lifestone if empty
}

// EnterPKLite lets the character fight others who have done so, and lose nothing by dying.
type EnterPKLite struct {
	Sure bool // do not ask first
}

func (Recall) command()      {}
func (EnterPKLite) command() {}

// Destination is a place to recall to.
type Destination string

// The destinations.
const (
	ToLifestone   Destination = "lifestone"
	ToMarketplace Destination = "marketplace"
	ToHouse       Destination = "house"
	ToMansion     Destination = "mansion"  // the monarch's house
	ToHometown    Destination = "hometown" // the allegiance's
	ToPKArena     Destination = "pk_arena"
	ToPKLiteArena Destination = "pk_lite_arena"
)
