package play

// Answer closes a [Prompt], by its number. Number 0 means the first question.
type Answer struct {
	Prompt uint64
	Yes    bool
}

// Ask puts a question of our own among the prompts. It is done if the player says
// yes, and [Cancelled] if they say no or leave it unanswered for 20 seconds.
type Ask struct{ Question string }

func (Answer) command() {}
func (Ask) command()    {}

// Prompted tells of a new prompt.
type Prompted struct{ Prompt Prompt }

func (Prompted) event() {}

// Prompts is what waits for the player's answer.
type Prompts struct {
	// Waiting has the questions first, as a server will not wait long for them.
	Waiting []Prompt
}

// First returns the prompt to show, which has no Number if there is none.
func (v *Prompts) First() Prompt {
	if len(v.Waiting) == 0 {
		return Prompt{}
	}
	return v.Waiting[0]
}

// Prompt is a text that stays until the player answers it.
type Prompt struct {
	Number   uint64 // from 1
	Text     string
	Question bool // it takes a yes or a no
}
