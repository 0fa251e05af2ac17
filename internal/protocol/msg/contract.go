package msg

// Stages of a [Contract]. One from StageCounting up has counted that many more.
const (
	StageAvailable = 1
	StageUnderWay  = 2
	StageDone      = 3
	StageCounting  = 4
)

// Contract is the player's progress with a quest.
type Contract struct {
	Version         uint32
	ID              uint32 // in the contract table
	Stage           uint32
	SecondsLeft     float64
	SecondsToRepeat float64
}

func (m *Contract) code(c *codec) {
	c.u32(&m.Version)
	c.u32(&m.ID)
	c.u32(&m.Stage)
	c.f64(&m.SecondsLeft)
	c.f64(&m.SecondsToRepeat)
}

// Contracts lists the player's contracts by id.
type Contracts struct{ Contracts map[uint32]Contract }

func (m *Contracts) code(c *codec) { table(c, &m.Contracts, each[Contract](c)) }

// ContractUpdate adds, changes or removes a contract.
type ContractUpdate struct {
	Contract
	Delete bool
	Show   bool
}

func (m *ContractUpdate) code(c *codec) {
	m.Contract.code(c)
	c.bool32(&m.Delete)
	c.bool32(&m.Show)
}

// AbandonContract gives a contract up.
type AbandonContract struct{ ID uint32 }

func (m *AbandonContract) code(c *codec) { c.u32(&m.ID) }

var contractKinds = []kind{
	action[AbandonContract](0x0316),
	event[Contracts](0x0314),
	event[ContractUpdate](0x0315),
}
