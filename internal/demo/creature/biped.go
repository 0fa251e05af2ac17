package creature

// The bones of anything on two legs, in the order of the game's human.
const (
	hips = iota
	leftThigh
	leftShin
	leftFoot
	leftToes
	rightThigh
	rightShin
	rightFoot
	rightToes
	chest
	leftArm
	leftForearm
	leftHand
	rightArm
	rightForearm
	rightHand
	head
	bipedBones
)

// A side is the left or right of a biped.
type side struct {
	sign                   float32 // of x
	thigh, shin, foot, toe int
	arm, forearm, hand     int
}

func sides() [2]side {
	return [2]side{
		{-1, leftThigh, leftShin, leftFoot, leftToes, leftArm, leftForearm, leftHand},
		{1, rightThigh, rightShin, rightFoot, rightToes, rightArm, rightForearm, rightHand},
	}
}

// bipedRig has a person's heights, with hips and shoulders the given distances from the middle.
func bipedRig(hipM, shoulderM float32) rig {
	r := make(rig, bipedBones)
	r[hips], r[chest], r[head] = bone{0, vec{0, 0, 1}}, bone{hips, vec{0, 0, 1.1}}, bone{chest, vec{0, 0.01, 1.57}}
	for _, s := range sides() {
		hip, shoulder := s.sign*hipM, s.sign*shoulderM
		r[s.thigh], r[s.shin] = bone{hips, vec{hip, 0, 0.95}}, bone{s.thigh, vec{hip, 0, 0.52}}
		r[s.foot], r[s.toe] = bone{s.shin, vec{hip, 0, 0.09}}, bone{s.foot, vec{hip, 0.11, 0.03}}
		r[s.arm], r[s.forearm] = bone{chest, vec{shoulder, 0, 1.46}}, bone{s.arm, vec{shoulder, 0, 1.17}}
		r[s.hand] = bone{s.forearm, vec{shoulder, 0, 0.92}}
	}
	return r
}

// A biped poses a rig that begins with the bones above. Dress, if any, poses the rest to follow.
type biped struct {
	rig   rig
	dress func(p pose, speed, phase float32)
}

// The game's human at speed 1, in m/s.
const (
	walkSpeed     = 2.6
	runSpeed      = 4
	sidestepSpeed = 1.25
)

func (b biped) repertoire() repertoire { return append(repertoire{b.peace()}, b.combatStances()...) }

func (b biped) gaits() stance {
	walk := gait{frames: 22, speed: walkSpeed, duty: 0.46, liftM: 0.13}
	run := gait{frames: 24, speed: runSpeed, duty: 0.28, liftM: 0.36}
	shuffle := gait{frames: 14, speed: sidestepSpeed, duty: 0.5, liftM: 0.08}
	return stance{
		ready:    move{90, 0, b.stand},
		walk:     move{walk.frames, walk.speed, func(phase float32) pose { return b.stride(walk, 0, phase) }},
		run:      move{run.frames, run.speed, func(phase float32) pose { return b.stride(run, 1, phase) }},
		sidestep: move{shuffle.frames, 0, func(phase float32) pose { return b.shuffle(shuffle, phase) }},
		turn:     move{24, 0, func(phase float32) pose { return b.shuffle(gait{duty: 0.55, liftM: 0.06}, phase) }},
		fall:     move{30, 0, b.fall},
	}
}

func (b biped) dressed(p pose, speed, phase float32) pose {
	if b.dress != nil {
		b.dress(p, speed, phase)
	}
	return p
}

func (b biped) stand(phase float32) pose {
	p := b.rig.rest()
	breath := sin(phase)
	p.shift = vec{0.008 * cos(phase), 0, -0.012 + 0.003*breath}
	p.turn(chest, 0.015*breath, 0, 0)
	p.turn(head, -0.015*breath, 0, 0.08*sin(phase)*(1-cos(phase)))
	for _, s := range sides() {
		p.plant(s.thigh, vec{s.sign * 0.03, -s.sign * 0.03, 0}, 0, kneeForward)
		p.turn(s.arm, -0.06, -s.sign*(0.13+0.015*breath), 0)
		p.turn(s.forearm, 0.3, s.sign*0.06, 0)
	}
	return b.dressed(p, 0, phase)
}

// stride walks when effort is 0 and runs when it is 1.
func (b biped) stride(g gait, effort, phase float32) pose {
	p := b.rig.rest()
	// A walker is highest over the planted foot, and a runner lowest.
	p.shift = vec{0, 0, -0.055 - 0.01*effort + (0.035-0.08*effort)*cos(2*phase-g.duty)}
	twist := 0.13 * cos(phase)
	p.turn(hips, -0.03-0.1*effort, 0, -twist)
	p.turn(chest, -0.03-0.1*effort, 0, 2*twist)
	p.turn(head, 0.05+0.15*effort, 0, -twist)
	for i, s := range sides() {
		own := phase + float32(i)/2
		ahead, height := g.step(own)
		// The heel lifts as the foot trails, and the toes as it reaches.
		trail, reach := max(-ahead-0.15, 0), max(ahead-0.2, 0)
		footPitch := 1.2*reach - 2.2*trail - height
		p.plant(s.thigh, vec{0, ahead, height + 0.28*trail + 0.06*reach}, footPitch, kneeForward)
		p.turn(s.toe, max(-footPitch-4*height, 0), 0, 0)
		swing := -cos(own + 0.04*effort)
		p.turn(s.arm, (0.5+0.25*effort)*swing-0.15*effort, -s.sign*0.14, 0)
		p.turn(s.forearm, 0.45+effort+0.25*swing, s.sign*0.08, 0)
	}
	return b.dressed(p, g.speed, phase)
}

// shuffle steps to the right, or on the spot if the gait has no speed.
func (b biped) shuffle(g gait, phase float32) pose {
	p := b.stand(0)
	p.shift = vec{0, 0, -0.04 + 0.012*cos(2*phase-0.5)}
	for i, s := range sides() {
		across, height := g.step(phase + float32(i)/2)
		p.plant(s.thigh, vec{across + s.sign*0.09*g.speed, -s.sign * 0.04, height}, -height, kneeForward)
	}
	return b.dressed(p, g.speed, phase)
}

func (b biped) fall(phase float32) pose {
	p := b.rig.rest()
	p.turn(chest, -0.12, 0, 0)
	for _, s := range sides() {
		flail := s.sign * sin(phase)
		p.plant(s.thigh, vec{s.sign * 0.05, s.sign*0.16 + 0.04*flail, 0.2 + s.sign*0.06}, -0.5, kneeForward)
		p.turn(s.arm, 0.25+0.1*flail, -s.sign*0.9, 0)
		p.turn(s.forearm, 0.7, 0, 0)
	}
	return b.dressed(p, runSpeed, phase)
}

func (b biped) wave(phase float32) pose {
	raised := b.stand(0)
	raised.turn(rightArm, 0.4, -1.75, 0)
	raised.turn(rightForearm, 0.1, -1.15+0.4*sin(4*phase), 0)
	raised.turn(rightHand, 0, 0.25*sin(4*phase-0.15), 0)
	raised.turn(head, 0.06, -0.08, 0)
	return b.stand(0).toward(raised, ease(min(phase, 1-phase)/0.22))
}
