package msg

import "slices"

// Confirmation names one of a server's questions.
type Confirmation struct{ Kind, Context uint32 }

// ConfirmYesNo is the kind of a question that a quest asks.
const ConfirmYesNo = 7

// Lingers reports whether ACE wants an answer to this kind even after
// [QuestionEnded], and until then asks no other of the kind.
func (m Confirmation) Lingers() bool {
	const skill, attribute, craft, augmentation = 2, 3, 5, 6
	return slices.Contains([]uint32{skill, attribute, craft, augmentation, ConfirmYesNo}, m.Kind)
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
