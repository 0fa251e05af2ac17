package play

// Select makes an object the selection. GUID 0 selects nothing.
type Select struct{ GUID GUID }

// SelectNext selects the nearest object, and then each further one in turn.
type SelectNext struct{}

func (Select) command()     {}
func (SelectNext) command() {}

// Target is the selection, which ends when its object goes.
type Target struct {
	GUID GUID // 0 if nothing is selected
	Name string
	Kind Kind
	Icon Icon
	Blip Blip
}
