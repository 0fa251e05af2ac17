package chat

import (
	"strings"

	"acdream/internal/outdoors/land"
	"acdream/messages/play"
)

// A link is a part of a line that can be clicked: a player's name, or map coordinates.
type link struct {
	start, end int // in bytes
	text       string
	isName     bool
}

// linksIn finds the links in the words that a line is shown in.
func linksIn(l *play.Line, shown string) (links []link) {
	byPlayer := l.SenderKind == play.KindPlayer || l.Kind == play.ChannelLine
	before := shown[:len(shown)-len(l.Text)]
	if i := strings.LastIndex(before, l.Sender+" "); byPlayer && !l.Own && l.Sender != "" && i >= 0 {
		links = append(links, link{i, i + len(l.Sender), l.Sender, true})
	}
	for from := 0; ; {
		start, end, found := land.FindCoordinates(shown[from:])
		if !found {
			return links
		}
		links = append(links, link{from + start, from + end, shown[from+start : from+end], false})
		from += end
	}
}

// linkAt returns the link at so many bytes into a row, or nil.
func (r *row) linkAt(offset int) *link {
	for i := range r.links {
		if l := &r.links[i]; offset < len(r.text) && r.offset+offset >= l.start && r.offset+offset < l.end {
			return l
		}
	}
	return nil
}
