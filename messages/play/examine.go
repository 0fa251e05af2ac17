package play

// Examine asks the server about an object, a ware of the open shop or an item on
// offer in a trade. GUID 0 means what it does to [Use]. When it is done, the
// answer is in [Views].Examine, and in [Views].Appraisals.
type Examine struct{ GUID GUID }

// StopExamining puts the [Examination] away.
type StopExamining struct{}

// Inscribe writes on an item that the player has. Empty text erases what is there.
type Inscribe struct {
	GUID GUID // 0 for what is being examined
	Text string
}

func (Examine) command()       {}
func (StopExamining) command() {}
func (Inscribe) command()      {}

// MaxInscription is the most characters that [Inscribe] takes.
const MaxInscription = 500

// Examination is what examining an object showed, in words. It ends when the object goes.
type Examination struct {
	GUID  GUID // 0 if nothing is being examined
	Name  string
	Icon  Icon
	Facts []Fact
	Text  string // paragraphs, with an empty line between

	Inscription string // what is written on it
	Scribe      string // who wrote that
	CanInscribe bool   // the player may write on it

	ComparedWith string // the worn item whose figures stand beside the facts, if any
}

// Fact is one row of an [Examination].
type Fact struct {
	Section string // the heading that it comes under, such as "Spells"; may be empty
	Label   string
	Value   string
	Detail  string // more words, such as what a spell does
	Mark    Mark   // whether an enchantment has raised or lowered it
	Worn    string // the same figure of the worn item, if it differs
	Against Mark   // how Value compares with Worn
}

// Mark says whether a figure is better or worse than another. It is empty for neither.
type Mark string

// The marks.
const (
	Better Mark = "better"
	Worse  Mark = "worse"
)
