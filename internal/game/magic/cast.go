package magic

import (
	"cmp"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// cast is one spell on its way from the command to the UseDone.
type cast struct {
	request *feature.Request
	command play.Cast
	spell   play.Spell

	stage   stage
	notice  string // the server's last word on it, before it began
	failure error
}

type stage uint8

const (
	preparing stage = iota // the stance is being taken up
	sent
	spoken    // the words have been heard, so the server has taken it on
	recoiling // it has failed with one UseDone, and another is to come
)

func (m *Magic) castingSpell() uint32 {
	if m.casting == nil {
		return 0
	}
	return m.casting.spell.ID
}

func (m *Magic) castFromBar(slot int, r *feature.Request) {
	if bar := m.bars[m.bar]; slot >= 0 && slot < len(bar) {
		m.cast(play.Cast{Spell: bar[slot]}, r)
	} else {
		r.Refuse("That slot of the spell bar is empty.")
	}
}

// cast begins a cast, or has it wait for the one under way in place of any that was waiting.
func (m *Magic) cast(command play.Cast, r *feature.Request) {
	c := &cast{request: r, command: command}
	if err := m.choose(c); err != nil {
		r.End(err)
		return
	}
	if m.casting == nil {
		m.begin(c)
		return
	}
	replaced := m.next
	m.next = c
	if replaced != nil {
		replaced.request.End(play.Cancelled)
	}
}

// choose finds the spell that a command names.
func (m *Magic) choose(c *cast) error {
	if !m.env.InWorld() {
		return play.NotInWorld
	}
	views := m.env.Views()
	named := func(s *play.Spell) bool {
		if c.command.Spell != 0 {
			return s.ID == c.command.Spell
		}
		return s.ID != 0 && feature.SameName(s.Name, c.command.Name)
	}
	own := &views.Magic.CasterSpell
	if c.command.FromCaster {
		c.spell = *own
		if own.ID == 0 {
			return play.Refusal("You hold nothing with a spell of its own.")
		}
		return nil
	}
	for i := range views.Spellbook.Spells {
		if s := &views.Spellbook.Spells[i]; named(s) {
			c.spell = *s
			return nil
		}
	}
	if !named(own) {
		return unknownSpell
	}
	c.spell = *own
	c.command.FromCaster = true
	return nil
}

func (m *Magic) begin(c *cast) {
	r := c.request
	if _, err := m.action(c); err != nil { // before a stance is taken up for nothing
		r.End(err)
		return
	}
	m.casting = c
	r.Prolong()
	r.Reword(func(result error) error {
		m.ended()
		return result
	})
	m.env.Do(play.SetCombatMode{Mode: play.MagicMode}, func(result error) {
		if result != nil {
			r.End(result)
		} else if r.Open() {
			m.send(c)
		}
	})
}

// ended starts the cast that was waiting, once the result of this one has been given.
func (m *Magic) ended() {
	m.casting = nil
	if m.next == nil {
		return
	}
	m.env.After(0, func() {
		if next := m.next; next != nil && m.casting == nil {
			m.next = nil
			if next.request.Open() {
				m.begin(next)
			}
		}
	})
}

func (m *Magic) send(c *cast) {
	action, err := m.action(c)
	if err != nil {
		c.request.End(err)
		return
	}
	if at, ok := action.(*msg.CastAt); ok && c.spell.Target == play.OnOther && !c.spell.Beneficial {
		m.env.Do(play.Select{GUID: at.Target}, func(error) {}) // so that its health shows
	}
	c.stage = sent
	c.request.Prolong()
	m.env.Use(action, c.request, func(code uint32) { m.useDone(c, code) })
}

// action returns the message that casts a spell, as things stand now.
func (m *Magic) action(c *cast) (msg.Message, error) {
	caster := m.env.Views().Magic.Caster
	if caster == 0 {
		return nil, play.Refusal("Wield a wand, an orb or a staff first.")
	}
	target, err := m.target(&c.spell, c.command.Target)
	switch {
	case err != nil:
		return nil, err
	case c.command.FromCaster:
		return &msg.UseOn{Source: caster, Target: target}, nil
	case c.spell.Target == play.OnNothing:
		return &msg.Cast{Spell: c.spell.ID}, nil
	}
	return &msg.CastAt{Target: target, Spell: c.spell.ID}, nil
}

func (m *Magic) target(s *play.Spell, guid msg.GUID) (msg.GUID, error) {
	self := m.objects.Self()
	if s.Target == play.OnSelf || s.Target == play.OnNothing || s.Fellowship {
		return self, nil
	}
	if s.Target == play.OnOther && !s.Beneficial && s.School != play.ItemMagic {
		foe, err := feature.Foe(m.env, m.objects, guid)
		if err != nil {
			return 0, err
		}
		return foe.GUID, nil
	}
	switch guid = cmp.Or(guid, m.env.Views().Target.GUID); {
	case guid == 0 && s.Target == "": // with no table, it may be a spell for oneself
		return self, nil
	case guid == 0 && s.Target == play.OnItem && s.Beneficial: // the server finds what is worn or wielded
		return self, nil
	case guid == 0:
		return 0, play.Refusal("Select something to cast " + s.Name + " on.")
	case m.objects.Get(guid) == nil:
		return 0, feature.NoSuchObject
	}
	return guid, nil
}

// followCast notes what the server says of the cast under way. Its UseDone has
// no code for most failures.
func (m *Magic) followCast(message msg.Message) {
	c := m.casting
	if c == nil || c.stage == preparing {
		return
	}
	const firstUnaffected, lastUnaffected = 0x4E, 0x54 // the target is out of bounds to the player
	switch message := message.(type) {
	case *msg.Speech:
		if message.Type == msg.ChatSpellWords && message.SenderGUID == m.objects.Self() {
			c.stage = max(c.stage, spoken)
		}
	case *msg.Notice:
		c.notice = safetext.Text(message.Text)
	case *msg.Failure:
		switch message.Code {
		case notice.Fizzled:
			c.failure = play.Fizzled
		case notice.NoTarget:
			c.failure = feature.Outcome(message.Code)
		}
	case *msg.FailureText:
		if message.Code >= firstUnaffected && message.Code <= lastUnaffected {
			words, _ := notice.Words(message.Code, safetext.Name(message.Text))
			c.failure = play.Refusal(words)
		}
	case *msg.SystemText:
		if message.Type == msg.ChatMagic {
			c.read(message.Text)
		}
	case *msg.UseDone:
		if c.stage == recoiling {
			c.request.End(c.failure)
		}
	}
}

// read takes a line of magic. ACE tells of these failures in no other way.
func (c *cast) read(line string) {
	switch {
	case strings.HasPrefix(line, "Your movement disrupted"):
		c.failure = play.Fizzled
	case c.spell.Projectile: // what is said of a bolt may be of an earlier one
	case strings.HasSuffix(line, " resists your spell"):
		c.failure = play.Resisted
	case strings.HasPrefix(line, "You fail to affect "):
		c.failure = play.Refusal(safetext.Text(line))
	}
}

func (m *Magic) useDone(c *cast, code uint32) {
	speaks := c.spell.Words != "" && !c.command.FromCaster
	switch {
	case code == notice.NoComponents:
		c.request.End(m.explainComponents(c))
	case c.stage == spoken && (code == notice.OutOfRange || code == notice.NotIndoors || code == notice.NotOutdoors):
		c.stage = recoiling
		c.failure = feature.Outcome(code)
	case code != notice.None:
		c.request.End(feature.Outcome(code))
	case c.failure == nil && c.stage == sent && (speaks || c.notice != ""):
		c.request.Refuse(cmp.Or(c.notice, "The server would not cast "+c.spell.Name+"."))
	default:
		c.request.End(c.failure)
	}
}

func (m *Magic) explainComponents(c *cast) error {
	m.env.Views() // brings the counts up to date
	var names []string
	for _, id := range m.lacking(c.spell.Formula) {
		names = append(names, safetext.Name(m.tables.Components[id].Name))
	}
	if len(names) == 0 {
		return feature.Outcome(notice.NoComponents)
	}
	return play.Refusal("You lack components for " + c.spell.Name + ": " + strings.Join(names, ", ") + ".")
}
