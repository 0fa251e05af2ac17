package sandbox

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// A command is run by a line that begins with @. Those that ACE has go by its names.
type command struct {
	name, arguments, help string
	run                   func(p *player, arguments string)
}

// command runs a line that began with @.
func (p *player) command(line string) {
	verb, arguments, _ := strings.Cut(strings.TrimSpace(line), " ")
	for _, c := range p.realm.commands() {
		if strings.EqualFold(c.name, verb) {
			c.run(p, strings.TrimSpace(arguments))
			return
		}
	}
	const chatHelp = 15
	p.send(&msg.SystemText{Text: "Unknown command: " + verb, Type: chatHelp})
}

func (r *realm) commands() (all []command) {
	for _, f := range r.features {
		all = append(all, f.commands()...)
	}
	return all
}

// staff has the commands that belong to no other feature. Here every player may use them.
type staff struct{ noHooks }

func (*staff) commands() []command {
	return []command{
		{"acehelp", "", "says where to find help", sayHelp},
		{"acecommands", "", "lists the commands", listCommands},
		{"tele", "TOWN", "goes to a town", goTo},
		{"teleloc", "POSITION", "goes to /loc text or map coordinates", goTo},
		{"where", "", "says where the server has you", sayWhere},
		{"create", "CLASS", "makes a thing in front of you", createAhead},
	}
}

func sayHelp(p *player, _ string) { p.inform("Use @acecommands to list this server's commands.") }

func sayWhere(p *player, _ string) { p.inform("The server has you at " + p.position().String()) }

func listCommands(p *player, _ string) {
	var lines []string
	for _, c := range p.realm.commands() {
		lines = append(lines, strings.TrimSpace("@"+c.name+" "+c.arguments)+" - "+c.help)
	}
	slices.Sort(lines)
	p.inform(strings.Join(lines, "\n"))
}

func goTo(p *player, place string) {
	to, err := p.realm.scene.find(place)
	if err != nil {
		p.inform("Cannot go there: " + err.Error())
		return
	}
	p.teleport(to)
}

func createAhead(p *player, class string) {
	const creatureM, thingM = 5, 2
	number, _ := strconv.ParseUint(class, 10, 32) // no class is zero
	o := p.realm.create(uint32(number), p.ahead(creatureM))
	if o == nil {
		p.inform(class + " is not a class of thing that the sandbox has.")
		return
	}
	if o.Weenie.ItemType&msg.ItemCreature == 0 {
		o.Physics.Position = p.ahead(thingM)
	}
	p.realm.add(o)
}

// ahead returns a place on the ground in front of an object.
func (p *player) ahead(metres float32) land.Position {
	at := p.position()
	at.Origin = at.Origin.Add(at.Rotation.Rotate(mgl32.Vec3{0, metres, 0}))
	return p.realm.scene.grounded(at)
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
