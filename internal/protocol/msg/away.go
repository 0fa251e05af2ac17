package msg

// SetAway marks the player as away from the keyboard, or as back.
type SetAway struct{ On bool }

func (m *SetAway) code(c *codec) { c.bool32(&m.On) }

// SetAwayMessage sets what a tell is answered with while the player is away.
type SetAwayMessage struct{ Text string }

func (m *SetAwayMessage) code(c *codec) { c.str(&m.Text) }

var awayKinds = []kind{
	action[SetAway](0x000F),
	action[SetAwayMessage](0x0010),
}
