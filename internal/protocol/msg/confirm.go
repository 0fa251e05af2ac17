package msg

import "slices"

// Confirmation names one of a server's questions.
type Confirmation struct{ Kind, Context uint32 }

// The kinds of question. For an oath or a fellowship the text is only the asker's name.
const (
	ConfirmSwear        = 1
	ConfirmSkill        = 2
	ConfirmAttribute    = 3
	ConfirmFellowship   = 4
	ConfirmCraft        = 5
	ConfirmAugmentation = 6
	ConfirmYesNo        = 7 // a quest's
)

// Lingers reports whether ACE wants an answer to this kind even after
// [QuestionEnded], and until then asks no other of the kind.
func (m Confirmation) Lingers() bool {
	return slices.Contains([]uint32{ConfirmSkill, ConfirmAttribute, ConfirmCraft, ConfirmAugmentation, ConfirmYesNo}, m.Kind)
}

func (m *Confirmation) code(c *codec) { c.u32s(&m.Kind, &m.Context) }

// Question asks the player for an [Answer].
type Question struct {
	Confirmation
	Text string
}

func (m *Question) code(c *codec) {
	m.Confirmation.code(c)
	c.str(&m.Text)
}

// QuestionEnded withdraws a [Question].
type QuestionEnded struct{ Confirmation }

// Answer answers a [Question].
type Answer struct {
	Confirmation
	Yes bool
}

func (m *Answer) code(c *codec) {
	m.Confirmation.code(c)
	c.bool32(&m.Yes)
}

var confirmKinds = []kind{
	action[Answer](0x0275),
	event[Question](0x0274),
	event[QuestionEnded](0x0276),
}
