// Package craft is the feature that salvages items for their materials. Other
// crafting needs nothing of its own: it is one item used on another.
package craft

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/names"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	maxItems = 512
	// reportTime is how long the report may come after the items are gone. There is
	// none for a player who has squelched such reports.
	reportTime = time.Second

	chatSalvaging msg.ChatType = 25
)

// refusalCodes are the notices with which a server turns salvaging down.
var refusalCodes = []uint32{0x4BD, 0x4C2, 0x4C3, 0x52A}

// Salvage is the items that are gathered for a salvaging tool.
type Salvage struct {
	env      feature.Env
	tool     msg.GUID
	gathered []msg.GUID

	request *feature.Request
	sent    []msg.GUID // the items that the server has been asked to salvage

	view  *play.Salvaging
	packs *play.Inventory // that the view was made from; nil if it is out of date
}

// New returns the feature.
func New(env feature.Env) *Salvage { return &Salvage{env: env, view: &play.Salvaging{}} }

// Do implements feature.Feature.
func (s *Salvage) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Use:
		views := s.env.Views()
		tool := views.Inventory.Own(cmp.Or(c.GUID, views.Target.GUID))
		if tool == nil || tool.Type&prop.ItemSalvagingTool == 0 {
			return false
		}
		s.tool = tool.GUID
		s.packs = nil
		r.Done()
	case play.AddToSalvage:
		r.End(s.gather(c.GUID))
	case play.RemoveFromSalvage:
		s.setGathered(slices.DeleteFunc(s.gathered, func(guid msg.GUID) bool { return guid == c.GUID }))
		r.Done()
	case play.Salvage:
		s.salvage(c, r)
	case play.StopSalvaging:
		s.stop()
		r.Done()
	default:
		return false
	}
	return true
}

func (s *Salvage) setGathered(items []msg.GUID) {
	s.gathered = items
	s.packs = nil
}

func (s *Salvage) stop() {
	s.tool = 0
	s.setGathered(nil)
}

// whyNotSalvage returns why an item cannot be salvaged, or nil. ACE would pass over it in silence.
func whyNotSalvage(it *play.Item) error {
	switch {
	case it == nil:
		return feature.NotCarried
	case it.Material == 0 || it.Workmanship == 0:
		return play.Refusal(it.Name + " has no material to salvage.")
	case it.Retained:
		return play.Refusal(it.Name + " is retained, so it cannot be salvaged.")
	}
	return nil
}

func (s *Salvage) gather(guid msg.GUID) error {
	if s.tool == 0 {
		return play.Refusal("Use a salvaging tool first.")
	}
	packs := s.env.Views().Inventory
	pack := packs.Pack(guid)
	if pack == nil || len(pack.Items) == 0 {
		return s.gatherItem(packs.Own(guid))
	}
	var err error = play.Refusal("Nothing in " + pack.Name + " can be salvaged.")
	for i := range pack.Items {
		if s.gatherItem(packs.Own(pack.Items[i].GUID)) == nil {
			err = nil
		}
	}
	return err
}

func (s *Salvage) gatherItem(it *play.Item) error {
	if err := whyNotSalvage(it); err != nil || slices.Contains(s.gathered, it.GUID) {
		return err
	}
	if len(s.gathered) == maxItems {
		return play.Refusal("The list is full.")
	}
	s.setGathered(append(s.gathered, it.GUID))
	return nil
}

func (s *Salvage) salvage(c play.Salvage, r *feature.Request) {
	guids := c.Items
	if len(guids) == 0 {
		guids = s.gathered
	}
	tool, items, err := s.check(slices.Compact(slices.Sorted(slices.Values(guids))))
	if err != nil {
		r.End(err)
		return
	}
	var lots []msg.Lot
	for i := range items {
		lots = append(lots, msg.Lot{GUID: items[i].GUID})
	}
	if c.Sure {
		items = nil
	}
	s.request = r
	s.sent = nil
	feature.ConfirmParting(s.env, r, "Salvage", items, func() {
		feature.SeparateAll(s.env, r, lots, func(stacks []msg.GUID) {
			s.sent = stacks
			if err := s.env.Act(&msg.Salvage{Tool: tool, Items: stacks}); err != nil {
				r.End(err)
			}
		})
	})
}

// check returns the tool and the items for a salvage, or why there can be none.
func (s *Salvage) check(guids []msg.GUID) (tool msg.GUID, items []play.Item, err error) {
	packs := s.env.Views().Inventory
	tool = s.tool
	for it := range packs.Carried() {
		if tool == 0 && it.Type&prop.ItemSalvagingTool != 0 {
			tool = it.GUID
		}
	}
	switch {
	case tool == 0:
		return 0, nil, play.Refusal("You have no salvaging tool.")
	case s.request.Open():
		return 0, nil, play.Refusal("You are still salvaging.")
	case len(guids) == 0 || len(guids) > maxItems:
		return 0, nil, play.Refusal(fmt.Sprintf("Choose from 1 to %d items to salvage.", maxItems))
	}
	for _, guid := range guids {
		it := packs.Own(guid)
		if err := whyNotSalvage(it); err != nil {
			return 0, nil, err
		}
		if pack := packs.Pack(guid); pack != nil && len(pack.Items) > 0 {
			return 0, nil, play.Refusal("Empty " + it.Name + " before salvaging it.")
		}
		items = append(items, *it)
	}
	return tool, items, nil
}

// Handle implements feature.Feature.
func (s *Salvage) Handle(m msg.Message) {
	r := s.request
	waiting := r.Open() && s.sent != nil
	switch m := m.(type) {
	case *msg.SalvageResult:
		for _, yield := range m.Results[:min(len(m.Results), maxItems)] {
			s.report(m, yield)
		}
		if waiting {
			feature.EndWhenDescribed(s.env, r, s.outcome())
		}
	case *msg.Failure:
		if waiting && slices.Contains(refusalCodes, m.Code) {
			r.End(feature.Outcome(m.Code))
		}
	case *msg.ItemRemoved:
		if waiting && s.outcome() == nil {
			s.env.After(reportTime, r.Done)
		}
	}
}

// outcome is nil once every item that was sent is gone.
func (s *Salvage) outcome() error {
	packs := s.env.Views().Inventory
	for _, guid := range s.sent {
		if kept := packs.Own(guid); kept != nil {
			return play.Refusal(kept.Name + " could not be salvaged.")
		}
	}
	return nil
}

func (s *Salvage) report(m *msg.SalvageResult, yield msg.Salvaged) {
	got := play.Salvaged{
		Material: yield.Material, MaterialName: materialName(yield.Material), Units: int(yield.Units),
		Workmanship: float64(object.Within(float32(yield.Workmanship), 0, 1000, 0)),
	}
	skill := cmp.Or(names.Skill(uint32(m.Skill)), "skill")
	text := fmt.Sprintf("Your %s yields %d %s, of workmanship %.2f.", skill, got.Units, got.MaterialName, got.Workmanship)
	if m.BonusPercent > 0 {
		text += fmt.Sprintf(" Your augmentation added %d%%.", m.BonusPercent)
	}
	s.env.Print(play.Line{Kind: play.SystemLine, Type: chatSalvaging, Text: text})
	s.env.Emit(got)
}

func materialName(material uint32) string {
	return cmp.Or(names.Material(material), "Unknown material")
}

// View implements feature.Feature.
func (s *Salvage) View(views *play.Views) {
	if working := s.request.Open(); s.packs != views.Inventory || s.view.Working != working {
		packs := views.Inventory
		if s.tool != 0 && packs.Own(s.tool) == nil {
			s.stop()
		}
		s.gathered = slices.DeleteFunc(s.gathered, func(guid msg.GUID) bool { return packs.Own(guid) == nil })
		v := &play.Salvaging{Tool: s.tool, Working: working}
		for _, guid := range s.gathered {
			it := packs.Own(guid)
			v.Items = append(v.Items, play.Scrap{Item: *it, MaterialName: materialName(it.Material)})
		}
		if v.Tool != s.view.Tool || v.Working != s.view.Working || !slices.Equal(v.Items, s.view.Items) {
			s.view = v
		}
		s.packs = packs
	}
	views.Salvaging = s.view
}

// Reset implements feature.Feature.
func (s *Salvage) Reset(feature.Reason) { s.stop() }
