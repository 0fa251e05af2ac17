package motion

import (
	"acdream/internal/asset/anim"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Strike plays a pose once, or holds it until the player moves, and has the server show it to others.
func (m *Motion) Strike(pose anim.Command) error {
	const begunByClient, counterBits = 0x8000, 0x7FFF
	f := m.free()
	switch {
	case f == nil || f.Object.IsDead() || f.Ordered() || m.approach.Open():
		return play.Refusal("You cannot strike a pose just now.")
	case moving(m.held) || !f.Body.Grounded():
		return play.Refusal("Stand still to strike a pose.")
	case f.Player.Style() != anim.NonCombat:
		return play.Refusal("Leave combat to strike a pose.")
	}
	var motion msg.RawMotion
	drive := anim.Drive{Command: pose, Speed: 1}
	m.takeCharge(f.Object)
	if pose.Lasts() {
		m.obeying = true // so that the idle keys do not end it
		f.Player.Set(anim.State{Forward: drive})
		motion.Forward.Command = uint32(pose)
	} else {
		f.Player.Set(anim.State{})
		f.Player.Act(drive)
		m.gestures++
		motion.Gestures = []msg.Gesture{{Command: uint16(pose), Counter: m.gestures&counterBits | begunByClient, Speed: 1}}
	}
	m.told = report{position: f.Object.At, grounded: true, posed: pose.Lasts()}
	m.toldAt = m.env.Now()
	m.act(&msg.MoveToState{Motion: motion, Position: f.Object.At, Stamps: f.Object.Stamps.Own(), OnGround: true})
	return nil
}
