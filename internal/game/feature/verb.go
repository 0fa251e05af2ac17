package feature

import "acdream/messages/play"

// A Typist is a feature with commands that can be typed in the chat.
type Typist interface {
	Verbs() []Verb
}

// Verb is a command that is typed after / or @.
type Verb struct {
	Names []string // in lower case; the first is the one that /help gives
	Args  string   // such as "NAME, TEXT". Unless it is empty or begins with [, some text must follow
	Help  string   // what it does, in a few words
	Topic Topic
	// Run is given the rest of the line, and ends the request now or later.
	Run func(text string, r *Request)
	// Sub are the verbs that may follow it, as in /house guest add. With any, Run
	// may be nil, and is given only a line that names none of them and fits Args.
	Sub []Verb
}

// Topic is the page of /help that lists a verb.
type Topic uint8

// The topics.
const (
	GameTopic Topic = iota
	SpeechTopic
	ChannelTopic
	CompanyTopic
	FilterTopic
	TravelTopic
	ClientTopic
)

// Sends returns a verb's Run that carries out a fixed command.
func Sends(env Env, c play.Command) func(string, *Request) {
	return func(_ string, r *Request) { env.Do(c, r.End) }
}

// Makes returns a verb's Run that makes a command of the rest of the line, and carries it out.
func Makes(env Env, command func(text string) play.Command) func(string, *Request) {
	return func(text string, r *Request) { env.Do(command(text), r.End) }
}

// OnOff returns the verbs "on" and "off" for a command.
func OnOff(env Env, command func(on bool) play.Command) []Verb {
	return []Verb{
		{Names: []string{"on"}, Run: Sends(env, command(true))},
		{Names: []string{"off"}, Run: Sends(env, command(false))},
	}
}

// Tells returns a verb's Run that puts a text in the chat.
func Tells(env Env, text func() string) func(string, *Request) {
	return func(_ string, r *Request) {
		if !env.InWorld() {
			r.End(play.NotInWorld)
			return
		}
		Note(env, text())
		r.Done()
	}
}
