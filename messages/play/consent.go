package play

// The server answers each of these in the chat. They are done once they are sent.

// Permit lets a player loot one of the character's corpses, or takes that back.
type Permit struct {
	Name string
	On   bool
}

// ListConsent asks whose corpses the character may loot.
type ListConsent struct{}

// RemoveConsent gives up the right to loot a player's corpse.
type RemoveConsent struct {
	Name     string
	Everyone bool // in place of a name
}

func (Permit) command()        {}
func (ListConsent) command()   {}
func (RemoveConsent) command() {}
