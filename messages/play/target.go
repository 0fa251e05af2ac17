package play

// Select makes an object the selection. GUID 0 selects nothing.
type Select struct{ GUID GUID }

// SelectNext selects the nearest object, and then each further one in turn.
type SelectNext struct{}

// SelectNearestMonster selects the nearest living creature that the player may attack.
type SelectNearestMonster struct{}

// SelectNextMonster selects each further such creature in turn.
type SelectNextMonster struct {
	Back bool // each nearer one instead
}

// SelectAttacker selects the creature that last attacked the player.
type SelectAttacker struct{}

func (Select) command()               {}
func (SelectNext) command()           {}
func (SelectNearestMonster) command() {}
func (SelectNextMonster) command()    {}
func (SelectAttacker) command()       {}

// Target is the selection, which ends when its object goes.
type Target struct {
	GUID GUID // 0 if nothing is selected
	Name string
	Kind Kind
	Icon Icon
	Blip Blip

	HasHealth bool    // it is a creature, and the server has told its health
	Health    float32 // from 0 to 1

	LastAttacker GUID // of the player, whatever is selected; 0 if it has gone
}
