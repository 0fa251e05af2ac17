// Package examine is the feature that asks the server about an object, and puts
// the answer into words.
package examine

import (
	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Examine is what the player is examining.
type Examine struct {
	env     feature.Env
	objects *object.Store

	asked   msg.GUID
	request *feature.Request
	view    *play.Examination
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Examine {
	return &Examine{env: env, objects: objects, view: &play.Examination{}}
}

// Do implements feature.Feature.
func (e *Examine) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Examine:
		e.ask(c.GUID, r)
	case play.StopExamining:
		e.request.End(play.Cancelled)
		e.close()
		r.Done()
	default:
		return false
	}
	return true
}

func (e *Examine) ask(guid msg.GUID, r *feature.Request) {
	o, err := feature.Subject(e.env, e.objects, guid)
	if err == nil {
		err = e.env.Act(&msg.Identify{GUID: o.GUID})
	}
	if err != nil {
		r.End(err)
		return
	}
	e.request.End(play.Cancelled)
	e.asked = o.GUID
	e.request = r
}

// Handle implements feature.Feature.
func (e *Examine) Handle(m msg.Message) {
	appraisal, ok := m.(*msg.Appraisal)
	if !ok || appraisal.GUID != e.asked || !e.request.Open() {
		return
	}
	e.view = inWords(e.objects.Get(e.asked).Name, appraisal)
	e.request.Done()
}

// Watch implements feature.Watcher.
func (e *Examine) Watch(o *object.Object, change object.Change) {
	if change != object.Forgotten && o.Selectable() {
		return
	}
	if o.GUID == e.asked {
		e.request.End(feature.NoSuchObject)
	}
	if o.GUID == e.view.GUID {
		e.close()
	}
}

func (e *Examine) close() {
	if e.view.GUID != 0 {
		e.view = &play.Examination{}
	}
}

// View implements feature.Feature.
func (e *Examine) View(views *play.Views) { views.Examine = e.view }

// Reset implements feature.Feature.
func (e *Examine) Reset(feature.Reason) { e.close() }
