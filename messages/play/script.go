package play

// Print adds a line to the chat that only this player sees.
type Print struct{ Text string }

// Publish gives a script, or any program, chat commands and a small window of
// its own, in place of what it last published.
type Publish struct {
	Owner    string   // the script's name
	Commands []string // each is typed after a /, and comes back as a Commanded
	Title    string   // of its window, which shows only if there is one
	Lines    []string
	Buttons  []string // each comes back as a Pressed
}

// Withdraw takes away all that an owner has published.
type Withdraw struct{ Owner string }

// Press presses a published button.
type Press struct{ Owner, Button string }

// StopScripts stops every script, and the character with them.
type StopScripts struct{}

// StartScripts starts every script afresh.
type StartScripts struct{}

// LogOff ends the session. It is done once it has begun.
type LogOff struct{}

func (LogOff) command()       {}
func (Print) command()        {}
func (Publish) command()      {}
func (Withdraw) command()     {}
func (Press) command()        {}
func (StopScripts) command()  {}
func (StartScripts) command() {}

// Commanded tells that the player has typed a published command.
type Commanded struct {
	Owner, Command string
	Text           string // the rest of the line
}

// Pressed tells that the player has pressed a published button.
type Pressed struct{ Owner, Button string }

// ScriptsSwitched tells that the scripts have been stopped or started.
type ScriptsSwitched struct{ On bool }

func (Commanded) event()       {}
func (Pressed) event()         {}
func (ScriptsSwitched) event() {}

// Scripts is what the running scripts have published.
type Scripts struct {
	Running []Publish // in order of owner
}
