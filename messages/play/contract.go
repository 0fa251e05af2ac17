package play

// AbandonContract stops keeping track of a quest.
type AbandonContract struct {
	Contract uint32 // its Number
	Sure     bool   // do not ask first
}

func (AbandonContract) command() {}

// Contracts is the quests that the character keeps track of.
type Contracts struct {
	All []Contract // in order of name
}

// Contract is one quest. Its words and places come from the data files.
type Contract struct {
	Number      uint32
	Name        string
	Description string
	Stage       ContractStage
	Count       int    // of what it asks for, so far
	Progress    string // the count in words, if it counts anything

	StartNPC, EndNPC string
	Start, End, Area Position // where it is taken, handed in and carried out

	EndsUnix    int64 // when its time runs out, in seconds since 1970, or 0
	RepeatsUnix int64 // when it can be done again, or 0
}

// ContractStage says how far a contract has come.
type ContractStage string

// The stages.
const (
	ContractAvailable ContractStage = "available"
	ContractUnderWay  ContractStage = "under way"
	ContractDone      ContractStage = "done"
)
