package messages

import "acdream/messages/play"

// WantIcons asks for a batch of icons. The next is not asked for until this has
// been answered, or streaming has sent Resync. From render to streaming.
type WantIcons struct{ Icons []play.Icon }

// IconsLoaded answers WantIcons. From streaming to render.
type IconsLoaded struct {
	Icons []play.Icon
	// Pixels has an entry for each icon, which is nil if that cannot be read.
	Pixels [][]byte
}

func (WantIcons) message()   {}
func (IconsLoaded) message() {}
