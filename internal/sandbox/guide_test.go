package sandbox

import (
	"testing"

	"acdream/internal/demo/places"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// meetGuide uses the guide from beside her, and returns her question.
func (c *client) meetGuide() msg.Confirmation {
	guide := c.find("Orla the Wayfinder")
	c.stepTo(shifted(guide.Physics.Position, 1, 0, 0))
	c.act(&msg.Use{GUID: guide.GUID})
	c.wait(halfTurn)
	return last[*msg.Question](c).Confirmation
}

func TestTheGuideSendsOnlyThoseWhoSayYes(t *testing.T) {
	ann := newBench(t).play("ann")
	declined := ann.meetGuide()
	ann.act(&msg.Answer{Confirmation: declined})
	late := ann.meetGuide()
	ann.act(&msg.Answer{Confirmation: declined, Yes: true})
	ann.wait(questionLimit)
	if again := ann.meetGuide(); again != late {
		t.Error("a second question came before the first had its answer")
	}
	ann.act(&msg.Answer{Confirmation: late})
	if last[*msg.QuestionEnded](ann).Confirmation != late || len(all[*msg.PlayerTeleport](ann)) > 0 {
		t.Fatal("a no or a stale yes sent Ann away")
	}
	ann.act(&msg.Answer{Confirmation: ann.meetGuide(), Yes: true})
	if tell := last[*msg.Tell](ann); ann.position().Block() != places.FortFacingTown().Block() || tell.Sender != "Orla the Wayfinder" {
		t.Errorf("Ann is at %v, after %+v", ann.position(), tell)
	}
}

func TestIdentify(t *testing.T) {
	ann := newBench(t).play("ann")
	ann.act(&msg.Identify{GUID: ann.find("Door").GUID})
	if open, told := last[*msg.Appraisal](ann).Bools[uint32(prop.Open)]; open || !told {
		t.Errorf("a shut door is %+v", last[*msg.Appraisal](ann))
	}
	ann.act(&msg.Identify{GUID: 0x1234})
	if a := last[*msg.Appraisal](ann); a.Success || a.GUID != 0x1234 {
		t.Errorf("nothing is %+v", a)
	}
}
