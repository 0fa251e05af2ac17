package sandbox

import "acdream/internal/protocol/msg"

// appraisal tells a player the properties of an object.
type appraisal struct{ noHooks }

func (*appraisal) handle(p *player, m msg.Message) bool {
	asked, ok := m.(*msg.Identify)
	if !ok {
		return false
	}
	a := &msg.Appraisal{GUID: asked.GUID}
	if o := p.find(asked.GUID); o != nil {
		a.Success = true
		a.Flags = msg.AppraisedInts | msg.AppraisedBools | msg.AppraisedFloats | msg.AppraisedStrings
		a.Properties = o.props
	}
	p.event(a)
	return true
}
