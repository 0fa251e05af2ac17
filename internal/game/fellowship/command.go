package fellowship

import (
	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	noFellowship play.Refusal = "You are in no fellowship."
	notLeader    play.Refusal = "Only the fellowship's leader may do that."
)

// Do implements feature.Feature.
func (f *Fellowship) Do(c play.Command, r *feature.Request) bool {
	var err error
	switch c := c.(type) {
	case play.FormFellowship:
		err = f.form(feature.TypedName(c.Name), r)
	case play.Recruit:
		err = f.recruit(c.GUID, r)
	case play.Dismiss:
		if err = f.mayCommand(c.GUID); err == nil {
			f.replies.Expect(r, &msg.DismissFellow{GUID: c.GUID}, func() bool { return f.view.Find(c.GUID) == nil })
		}
	case play.AppointLeader:
		if err = f.mayCommand(c.GUID); err == nil {
			f.replies.Expect(r, &msg.SetFellowshipLeader{GUID: c.GUID}, func() bool { return f.view.Leader == c.GUID })
		}
	case play.OpenFellowship:
		if err = f.may(true); err == nil {
			f.replies.Expect(r, &msg.OpenFellowship{On: c.On}, func() bool { return f.view.Open == c.On })
		}
	case play.LeaveFellowship:
		if err = f.may(c.Disband); err == nil {
			f.replies.Expect(r, &msg.QuitFellowship{Disband: c.Disband}, func() bool { return !f.exists() })
		}
	default:
		return false
	}
	if err != nil {
		r.End(err)
	}
	return true
}

// may makes the checks that ACE fails in silence, or with a warning in its log.
func (f *Fellowship) may(needsLead bool) error {
	switch {
	case !f.env.InWorld():
		return play.NotInWorld
	case !f.exists():
		return noFellowship
	case needsLead && f.view.Leader != f.objects.Self():
		return notLeader
	}
	return nil
}

func (f *Fellowship) mayCommand(member msg.GUID) error {
	if err := f.may(true); err != nil {
		return err
	}
	if f.view.Find(member) == nil || member == f.objects.Self() {
		return play.Refusal("Choose another member of the fellowship.")
	}
	return nil
}

func (f *Fellowship) form(name string, r *feature.Request) error {
	switch {
	case name == "":
		return play.Refusal("A fellowship needs a name.")
	case f.exists(): // ACE would form a second, and leave a ghost in the first
		return play.Refusal("Leave your fellowship first.")
	}
	share := f.env.Views().Options.On(play.OptionShareExperience)
	f.replies.Expect(r, &msg.CreateFellowship{Name: name, ShareExperience: share}, f.exists)
	return nil
}

func (f *Fellowship) recruit(guid msg.GUID, r *feature.Request) error {
	if err := f.may(!f.view.Open); err != nil {
		return err
	}
	o, err := feature.OtherPlayer(f.env, f.objects, guid)
	if err != nil {
		return err
	}
	if f.view.Find(o.GUID) != nil {
		return play.Refusal(o.Name + " is in your fellowship already.")
	}
	f.replies.After(r, func(reply feature.Reply) {
		switch {
		case f.view.Find(o.GUID) != nil:
		case reply.Objects(o.Name):
			r.Refuse(reply.Words)
		default:
			feature.Note(f.env, "You have invited "+o.Name+" to the fellowship.")
		}
		r.Done()
	}, &msg.RecruitFellow{GUID: o.GUID})
	return nil
}
