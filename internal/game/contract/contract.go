// Package contract is the feature that keeps track of the character's quests.
package contract

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxContracts are kept. The game allows 100.
const maxContracts = 512

// Contracts is the character's contracts.
type Contracts struct {
	env     feature.Env
	replies *feature.Replies
	table   map[uint32]dat.Contract
	held    map[uint32]progress
	view    *play.Contracts
}

type progress struct {
	stage         uint32
	ends, repeats int64 // Unix seconds, or 0
}

// New returns the feature.
func New(env feature.Env, replies *feature.Replies) *Contracts {
	return &Contracts{env: env, replies: replies, held: map[uint32]progress{}}
}

// Read implements feature.Reader.
func (c *Contracts) Read(t *tables.Tables) {
	c.table = t.Contracts
	c.view = nil
}

// Handle implements feature.Feature.
func (c *Contracts) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerDescription: // ACE sends the list only if it has something
		clear(c.held)
	case *msg.Contracts:
		clear(c.held)
		for _, id := range slices.Sorted(maps.Keys(m.Contracts)) {
			c.hold(id, m.Contracts[id])
		}
	case *msg.ContractUpdate:
		delete(c.held, m.ID)
		if !m.Delete {
			c.hold(m.ID, m.Contract)
		}
	default:
		return
	}
	c.view = nil
}

func (c *Contracts) hold(id uint32, m msg.Contract) {
	after := func(seconds float64) int64 {
		const century = 3e9
		if seconds > 0 && seconds < century {
			return c.env.Now().Unix() + int64(seconds)
		}
		return 0
	}
	if len(c.held) < maxContracts {
		c.held[id] = progress{m.Stage, after(m.SecondsLeft), after(m.SecondsToRepeat)}
	}
}

func (c *Contracts) describe(id uint32) play.Contract {
	held, record := c.held[id], c.table[id]
	v := play.Contract{
		Number: id, Name: cmp.Or(safetext.Name(record.Name), "A quest that your data files do not describe"),
		Description: safetext.Text(record.Description), Stage: play.ContractUnderWay,
		StartNPC: safetext.Name(record.StartNPC), EndNPC: safetext.Name(record.EndNPC),
		Start: place(record.Start), End: place(record.End), Area: place(record.Area),
		EndsUnix: held.ends, RepeatsUnix: held.repeats,
	}
	switch {
	case held.stage == msg.StageAvailable:
		v.Stage = play.ContractAvailable
	case held.stage == msg.StageDone:
		v.Stage = play.ContractDone
	case held.stage > msg.StageCounting:
		v.Count = int(held.stage - msg.StageCounting)
	}
	if v.Stage == play.ContractUnderWay {
		v.Progress = strings.ReplaceAll(safetext.Name(record.Progress), "%d", strconv.Itoa(v.Count))
	}
	return v
}

func place(p dat.Position) play.Position {
	if p.Cell == 0 {
		return play.Position{}
	}
	return object.PositionOf(land.Position{Cell: p.Cell, Origin: p.Frame.Origin, Rotation: p.Frame.Rotation})
}

// Do implements feature.Feature.
func (c *Contracts) Do(command play.Command, r *feature.Request) bool {
	abandon, ok := command.(play.AbandonContract)
	if !ok {
		return false
	}
	gone := func() bool {
		_, held := c.held[abandon.Contract]
		return !held
	}
	if gone() {
		r.Refuse("You hold no such contract.")
		return true
	}
	feature.ConfirmUnless(abandon.Sure, c.env, r, "Abandon the contract "+c.describe(abandon.Contract).Name+"?", func() {
		c.replies.Expect(r, &msg.AbandonContract{ID: abandon.Contract}, gone)
	})
	return true
}

// Verbs implements feature.Typist.
func (c *Contracts) Verbs() []feature.Verb {
	return []feature.Verb{{Names: []string{"contracts"}, Help: "list your quests", Topic: feature.CompanyTopic, Run: feature.Tells(c.env, c.list)}}
}

func (c *Contracts) list() string {
	var lines []string
	for _, one := range c.env.Views().Contracts.All {
		lines = append(lines, one.Name+": "+cmp.Or(one.Progress, string(one.Stage)))
	}
	return cmp.Or(strings.Join(lines, "\n"), "You hold no contracts.")
}

// View implements feature.Feature.
func (c *Contracts) View(views *play.Views) {
	if c.view == nil {
		c.view = &play.Contracts{}
		for _, id := range slices.Sorted(maps.Keys(c.held)) {
			c.view.All = append(c.view.All, c.describe(id))
		}
		slices.SortStableFunc(c.view.All, func(a, b play.Contract) int { return strings.Compare(a.Name, b.Name) })
	}
	views.Contracts = c.view
}

// Reset implements feature.Feature.
func (c *Contracts) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		clear(c.held)
		c.view = nil
	}
}
