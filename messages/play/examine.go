package play

// Examine asks the server about an object. GUID 0 means what it does to [Use].
// When it is done, the answer is in [Views].Examine.
type Examine struct{ GUID GUID }

// StopExamining puts the [Examination] away.
type StopExamining struct{}

func (Examine) command()       {}
func (StopExamining) command() {}

// Examination is what examining an object showed. It ends when the object goes.
type Examination struct {
	GUID  GUID // 0 if nothing is being examined
	Name  string
	Facts []Fact
	Text  string // paragraphs, with an empty line between
}

// Fact is one row of an [Examination].
type Fact struct{ Label, Value string }
