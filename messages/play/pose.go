package play

// Pose waves, bows or sits down, by one of the words in [Poses]. A pose that is
// held lasts until the player moves.
type Pose struct{ Word string }

func (Pose) command() {}

// Poses is what can be typed between stars, as in *wave*.
type Poses struct {
	Words []string // in lower case and in order; empty with no data files
}
