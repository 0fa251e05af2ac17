package viewer

import (
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/stream/budget"
	"acdream/messages"
	"acdream/render/internal/scene"
	"acdream/telemetry"
)

// Audio is told of the camera at most this often, and only once it has moved or turned this much.
const (
	listenEvery  = 50 * time.Millisecond
	listenMetres = 0.25
	listenTurn   = 0.9995 // the cosine of half of about 4°
)

// ear is the viewer's side of the conversation with audio. The zero ear tells it once.
type ear struct {
	answered bool // audio has not asked since it was last told
	told     messages.Listener
	toldAt   time.Time
}

func (e *ear) want(m messages.WantListener) {
	if e.answered = false; m.Now {
		*e = ear{}
	}
}

// listen tells audio where the camera is, or that the world is not on screen.
func (v *Viewer) listen(now time.Time, onScreen bool) {
	e := &v.ear
	if e.answered || now.Sub(e.toldAt) < listenEvery {
		return
	}
	var news messages.Listener
	if onScreen {
		news.Position, news.Ambience = v.camera.Position(), v.scene.Ambience()
		centre := news.Position.Block()
		for i := range news.Landblocks {
			if b, onMap := land.BlockAt(centre.X()+i/3-1, centre.Y()+i%3-1); onMap {
				news.Landblocks[i] = v.scene.Landblock(b)
			}
		}
	}
	if e.toldAt.IsZero() || news.Landblocks != e.told.Landblocks || news.Ambience != e.told.Ambience || moved(e.told.Position, news.Position) {
		*e = ear{answered: true, told: news, toldAt: now}
		v.send(messages.Audio, news)
	}
}

func moved(from, to land.Position) bool {
	alike := from.Rotation.Dot(to.Rotation)
	return from != to && (from.Cell != to.Cell || to.Origin.Sub(from.Origin).Len() > listenMetres || alike*alike < listenTurn*listenTurn)
}

type effectGauges struct{ emitters, particles *telemetry.Gauge }

func newEffectGauges(tel *telemetry.Telemetry, b budget.Set) effectGauges {
	g := effectGauges{tel.Gauge("effects.emitters", telemetry.Items), tel.Gauge("effects.particles", telemetry.Items)}
	g.emitters.SetLimit(b.Emitters)
	g.particles.SetLimit(b.Particles)
	return g
}

func (g *effectGauges) set(stats *scene.Stats) {
	g.emitters.Set(int64(stats.Emitters))
	g.particles.Set(int64(stats.Particles))
}
