package sandbox

import "acdream/internal/protocol/prop"

// recoveryBeats is how often vitals come back a little, as on ACE.
const recoveryBeats = 5

// recovery brings living players' vitals back over time.
type recovery struct {
	noHooks
	beats int
}

func (f *recovery) beat(r *realm) {
	f.beats++
	if f.beats%recoveryBeats != 0 {
		return
	}
	for _, p := range r.players {
		if !r.alive(p.object) {
			continue
		}
		if now, most := r.health(p.object); now < most {
			r.heal(p.object, 1+most/40)
		}
		for _, v := range [...]prop.Vital{prop.Stamina, prop.Mana} {
			if p.vital(v) < p.maxVital(v) {
				p.setVital(v, p.vital(v)+2+p.maxVital(v)/25)
			}
		}
	}
}
