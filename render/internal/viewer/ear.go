package viewer

import (
	"time"

	"acdream/internal/outdoors/land"
	"acdream/messages"
	"acdream/render/internal/scene"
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
	e.answered = false
	if m.Now {
		*e = ear{}
	}
}

// listen tells audio where the camera is, or with no scene that the world is not on screen.
func (e *ear) listen(now time.Time, to Sender, s *scene.Scene, at land.Position) {
	if e.answered || now.Sub(e.toldAt) < listenEvery {
		return
	}
	var news messages.Listener
	if s != nil {
		news.Position = at
		news.Ambience = s.Ambience()
		centre := news.Position.Block()
		for i := range news.Landblocks {
			if b, onMap := land.BlockAt(centre.X()+i/3-1, centre.Y()+i%3-1); onMap {
				news.Landblocks[i] = s.Landblock(b)
			}
		}
	}
	if e.toldAt.IsZero() || news.Landblocks != e.told.Landblocks || news.Ambience != e.told.Ambience || moved(e.told.Position, news.Position) {
		*e = ear{answered: true, told: news, toldAt: now}
		to.Send(messages.Audio, news)
	}
}

func moved(from, to land.Position) bool {
	alike := from.Rotation.Dot(to.Rotation)
	return from != to && (from.Cell != to.Cell || to.Origin.Sub(from.Origin).Len() > listenMetres || alike*alike < listenTurn*listenTurn)
}
