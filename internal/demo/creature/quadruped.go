package creature

// The bones of a beast. Each leg is a thigh, a shin and a foot: left fore, right fore, left hind, right hind.
const (
	barrel    = 0
	firstLeg  = 1
	legs      = 4
	beastNeck = firstLeg + 3*legs
	beastHead = beastNeck + 1
	tail      = beastHead + 1
	hoofM     = 0.06
)

// A quadruped's measures, in metres.
type quadruped struct {
	leg, length, girth float32 // hip to ankle, shoulder to hip, and the barrel's radius
	neck               vec     // from its root to the head
}

func (q quadruped) rig() rig {
	back := hoofM + q.leg + 0.25*q.girth
	r := rig{{0, vec{0, 0, back}}}
	for leg := range legs {
		x, y := q.girth*0.6*float32(2*(leg%2)-1), q.length*(0.5-float32(leg/2))
		thigh := len(r)
		r = append(r, bone{barrel, vec{x, y, hoofM + q.leg}}, bone{thigh, vec{x, y, hoofM + q.leg/2}}, bone{thigh + 1, vec{x, y, hoofM}})
	}
	withers := vec{0, q.length/2 + 0.2*q.girth, back + 0.15*q.girth}
	return append(r, bone{barrel, withers}, bone{beastNeck, withers.Add(q.neck)}, bone{barrel, vec{0, -q.length/2 - 0.7*q.girth, back + 0.45*q.girth}})
}

// gait returns the cycle in which a planted foot travels three quarters of a leg's length.
func (q quadruped) gait(speed, duty, lift float32) gait {
	return gait{frames: int(0.75 * q.leg / (speed * duty) * framesPerSecond), speed: speed, duty: duty, liftM: lift * q.leg}
}

func (q quadruped) gaits(walkSpeed, runSpeed float32) stance {
	moving := func(g gait, rock float32, footfalls [legs]float32) move {
		return move{g.frames, g.speed, func(phase float32) pose { return q.stride(g, rock, footfalls, phase) }}
	}
	trot, gallop := [legs]float32{0, 0.5, 0.55, 0.05}, [legs]float32{0, 0.12, 0.5, 0.62}
	run := moving(q.gait(runSpeed, 0.24, 0.32), 0.09, gallop)
	onTheSpot := moving(gait{frames: 20, duty: 0.55, liftM: 0.12 * q.leg}, 0, trot)
	return stance{
		ready: move{180, 0, q.browse}, walk: moving(q.gait(walkSpeed, 0.52, 0.15), 0.01, trot), run: run,
		sidestep: onTheSpot, turn: onTheSpot, fall: move{1, 0, run.pose},
	}
}

func knee(leg int) float32 {
	if leg < 2 {
		return kneeForward
	}
	return kneeBackward
}

// browse stands, looks about, and now and then noses the ground.
func (q quadruped) browse(phase float32) pose {
	p := q.rig().rest()
	p.shift = vec{0, 0, q.leg * (-0.025 + 0.004*sin(3*phase))}
	for leg := range legs {
		p.plant(firstLeg+3*leg, vec{0, 0.06 * q.leg * float32(leg%2), 0}, 0, knee(leg))
	}
	down := ease((phase-0.45)/0.12) * ease((1-phase)/0.12)
	stoop := atan2(q.neck.Z(), q.neck.Y()) + 0.5
	p.turn(beastNeck, -stoop*down, 0, 0.3*sin(2*phase)*(1-down))
	p.turn(beastHead, down*(stoop-0.7+0.06*sin(12*phase)), 0, 0)
	p.turn(tail, 0, 0.25*sin(4*phase), 0)
	return p
}

func (q quadruped) stride(g gait, rock float32, footfalls [legs]float32, phase float32) pose {
	p := q.rig().rest()
	p.shift = vec{0, 0, q.leg * (-0.07 + 0.015*cos(2*phase-g.duty))}
	p.turn(barrel, -rock*cos(phase-0.1), 0, 0)
	for leg, footfall := range footfalls {
		ahead, height := g.step(phase - footfall)
		p.plant(firstLeg+3*leg, vec{0, ahead, height}, -3*height/q.leg, knee(leg))
	}
	p.turn(beastNeck, rock*(cos(phase-0.1)-2), 0, 0)
	p.turn(beastHead, 2*rock+0.03*sin(2*phase), 0, 0)
	p.turn(tail, -6*rock, 0.15*sin(phase), 0)
	return p
}
