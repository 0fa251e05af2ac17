package msg

// A Stamp counts the changes of one kind to an object, and wraps round.
type Stamp uint16

// NewerThan reports whether s comes after other. Equal is not newer.
func (s Stamp) NewerThan(other Stamp) bool {
	if s > other {
		return s-other <= 0x7FFF
	}
	return other-s > 0x7FFF
}

// Stamps is all of an object's stamps.
type Stamps struct {
	Position, Movement, State, Vector, Teleport, ServerControl, ForcePosition, Appearance, Instance Stamp
}

func (m *Stamps) code(c *codec) {
	c.stamps(&m.Position, &m.Movement, &m.State, &m.Vector, &m.Teleport,
		&m.ServerControl, &m.ForcePosition, &m.Appearance, &m.Instance)
}

// Own returns the stamps that a client reports with its moves.
func (m *Stamps) Own() OwnStamps {
	return OwnStamps{m.Instance, m.ServerControl, m.Teleport, m.ForcePosition}
}

// OwnStamps is the stamps of the player's character that go with each move.
type OwnStamps struct{ Instance, ServerControl, Teleport, ForcePosition Stamp }

func (m *OwnStamps) code(c *codec) {
	c.stamps(&m.Instance, &m.ServerControl, &m.Teleport, &m.ForcePosition)
}

func (c *codec) stamps(fields ...*Stamp) {
	for _, s := range fields {
		c.stamp(s)
	}
}
