package play

// Squelch has the server stop passing on what a character says, or start again.
type Squelch struct {
	Name         string
	On           bool
	Type         string // one of [Squelches].Types; empty for all
	WholeAccount bool   // all that any character of theirs says
}

// Filter has the server stop one type of line, whoever it comes from, or start it again.
type Filter struct {
	Type string // one of [Squelches].Types
	On   bool
}

func (Squelch) command() {}
func (Filter) command()  {}

// Squelches is what the player has chosen not to hear.
type Squelches struct {
	Characters []Squelched // in order of name
	Filtered   []string    // the types that are stopped for everyone
	Types      []string    // all that can be stopped, such as "speech" and "tell"
}

// Squelched is a character that the player does not hear.
type Squelched struct {
	GUID         GUID
	Name         string
	Types        []string // empty for all
	WholeAccount bool
}
