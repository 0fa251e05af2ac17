package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	"acdream/internal/outdoors/land"
)

const help = `@tele TOWN          go to a town
@teleloc POSITION   go to /loc text or map coordinates
@where              say where the server has you
@crowd N            put N people in front of you; 0 sends them away`

// command runs a line that began with @.
func (p *player) command(line string) {
	verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	rest = strings.TrimSpace(rest)
	switch strings.ToLower(verb) {
	case "help":
		p.inform(help)
	case "where":
		p.inform("The server has you at " + p.position().String())
	case "tele", "teleloc":
		to, err := p.realm.scene.find(rest)
		if err != nil {
			p.inform("Cannot go there: " + err.Error())
			return
		}
		p.teleport(to)
	case "crowd":
		n, err := strconv.Atoi(rest)
		if err != nil || n < 0 || n > maxCrowd {
			p.inform(fmt.Sprintf("@crowd takes a number from 0 to %d.", maxCrowd))
			return
		}
		p.realm.gather(n, p.position())
	default:
		p.inform("Unknown command: " + verb)
	}
}

// find returns the place that a text names. A town of the scene's takes the
// place of the real game's.
func (s *Scene) find(text string) (land.Position, error) {
	place, err := land.Parse(text)
	for _, town := range land.Towns() {
		if place.Position == town.Position {
			text = town.Name // however it was spelt
		}
	}
	for _, town := range s.Towns {
		if strings.EqualFold(town.Name, text) {
			return town.Position, nil
		}
	}
	if err != nil || place.HasHeight {
		return place.Position, err
	}
	return s.grounded(place.Position), nil
}
