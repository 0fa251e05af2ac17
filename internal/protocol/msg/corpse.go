package msg

// Die kills the player's character.
type Die struct{ empty }

// Permit lets a player loot one's corpse.
type Permit struct{ Name string }

func (m *Permit) code(c *codec) { c.str(&m.Name) }

// Unpermit takes back a [Permit].
type Unpermit struct{ Name string }

func (m *Unpermit) code(c *codec) { c.str(&m.Name) }

// ListConsent asks whose corpses the player may loot.
type ListConsent struct{ empty }

// RemoveConsent gives up the right to loot one player's corpse.
type RemoveConsent struct{ Name string }

func (m *RemoveConsent) code(c *codec) { c.str(&m.Name) }

// ClearConsent gives up the right to loot anyone's corpse.
type ClearConsent struct{ empty }

var corpseKinds = []kind{
	action[Die](0x0279),
	action[Permit](0x0219),
	action[Unpermit](0x021A),
	action[ListConsent](0x0217),
	action[RemoveConsent](0x0218),
	action[ClearConsent](0x0216),
}
