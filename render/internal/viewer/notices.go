package viewer

import (
	"slices"
	"time"

	"acdream/messages"
)

const (
	noticeTime    = 8 * time.Second
	maxNotices    = 4
	restartAdvice = "Please restart acdream: "
)

// notices is what the program itself has lately had to tell the player.
type notices struct {
	failure string // a notice that never expires
	texts   []string
	expiry  []time.Time
}

func (n *notices) take(m messages.Notice) {
	if m.Lasting {
		n.failure = restartAdvice + m.Text
	} else {
		n.add(m.Text)
	}
}

func (n *notices) add(text string) { n.addAt(text, time.Now()) }

func (n *notices) addAt(text string, now time.Time) {
	if i := slices.Index(n.texts, text); i >= 0 {
		n.drop(i)
	} else if len(n.texts) == maxNotices {
		n.drop(0)
	}
	n.texts = append(n.texts, text)
	n.expiry = append(n.expiry, now.Add(noticeTime))
}

func (n *notices) drop(i int) {
	n.texts = slices.Delete(n.texts, i, i+1)
	n.expiry = slices.Delete(n.expiry, i, i+1)
}

// update drops those that have had their time.
func (n *notices) update(now time.Time) {
	for len(n.expiry) > 0 && now.After(n.expiry[0]) {
		n.drop(0)
	}
	if n.failure != "" {
		n.addAt(n.failure, now)
	}
}

// latest is for the fade: a peer that has been given up leaves that up, so it must say why.
func (n *notices) latest() string {
	if len(n.texts) == 0 {
		return ""
	}
	return n.texts[len(n.texts)-1]
}
