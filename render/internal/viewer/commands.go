package viewer

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/ui/controls"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/window"
	"acdream/messages"
)

// dragDegrees is how far the camera turns for each point that the mouse moves.
const dragDegrees = 0.2

// shot is what the next frame's pixels are wanted for.
type shot uint8

const (
	noShot shot = iota
	screenshot
	bugReport // with no interface, which would show the chat
)

// commands carries out the input that no screen or window has taken. It keeps
// nothing itself. What it does not know, it offers to the windows.
type commands struct {
	config   *Config
	peers    *peers
	eye      *eye
	world    *world
	link     *link
	readouts *readouts
	notices  *notices
	windows  *windows
	menus    *menus
	shot     *shot
}

// obey carries out what a key does at the moment that it goes down.
func (c *commands) obey(command keymap.Command, now time.Time) {
	switch command {
	case keymap.ResetCamera:
		c.eye.chase.Reset()
	case keymap.FirstPerson:
		c.eye.chase.FirstPerson = !c.eye.chase.FirstPerson
	case keymap.SwapTravel:
		c.swapTravel()
	case keymap.GoHome:
		c.goHome()
	case keymap.NextPlanet:
		c.nextPlanet()
	case keymap.ShowMenu:
		c.menus.open()
	case keymap.Narrower:
		c.changeRadius(-1)
	case keymap.Wider:
		c.changeRadius(1)
	case keymap.Screenshot:
		*c.shot = screenshot
	case keymap.ReportBug:
		*c.shot = bugReport
	default:
		if !c.readouts.obey(command) {
			c.windows.obey(command, now)
		}
	}
}

// escape closes the foremost thing that is open, or else opens the menu.
func (c *commands) escape(mods input.Mods, now time.Time) {
	switch {
	case mods&input.ModShift != 0 && c.config.Live:
		c.windows.stopTyping(now)
		c.peers.Send(messages.World, messages.LogOff{ToList: true})
	case c.readouts.help && !c.windows.typing():
		c.readouts.help = false
	case !c.windows.escape(now):
		c.menus.open()
	}
}

func (c *commands) quit() { c.peers.Send(messages.App, messages.Quit{}) }

func (c *commands) changeRadius(by int) {
	radius := c.config.Options.Radius + by
	if radius < 0 || radius > stream.MaxRadius {
		c.notices.add(fmt.Sprintf("The radius goes from 0 to %d.", stream.MaxRadius))
		return
	}
	c.config.Options.Radius = radius
}

// swapTravel changes between walking and flying, which a server does not allow.
func (c *commands) swapTravel() {
	switch {
	case c.config.Live:
		c.notices.add("Flying is only for exploring offline.")
	case c.world.following():
		c.peers.Send(messages.World, messages.Fly{})
	case c.eye.flight.trip.Away:
		c.eye.flight.swapTravel()
	default:
		c.standBelow()
	}
}

// standBelow asks world for a body under the camera.
func (c *commands) standBelow() {
	c.eye.flight.landedHome = false
	c.peers.Send(messages.World, messages.Place{Position: c.eye.Position()})
}

// goHome takes a flying camera back to Holtburg.
func (c *commands) goHome() {
	if c.config.Live || c.world.following() {
		return
	}
	home, _ := land.Parse(sceneryTown)
	home.Origin[2] = 0
	c.eye.Heading, c.eye.Pitch = 0, -12
	c.travel(home.Position)
}

func (c *commands) nextPlanet() {
	if !c.eye.hasPlanet {
		return
	}
	c.config.Options.PlanetSeed++
	c.notices.add(fmt.Sprintf("This is planet %d.", c.config.Options.PlanetSeed))
	if c.eye.seesPlanet() { // there would be no ground until the new one is in
		c.link.jump()
	}
}

func (c *commands) aim(m messages.Aim) {
	c.eye.aim(m)
	if m.Jump {
		c.link.jump()
	}
}

func (c *commands) click(button input.Key, clicks int, pixel mgl32.Vec2, now time.Time) {
	c.windows.clickWorld(window.Click{At: image.Pt(int(pixel[0]), int(pixel[1])), Button: button, Double: clicks == 2}, now)
}

// travel goes to a place that has been picked on the map.
func (c *commands) travel(to land.Position) {
	const clearanceMetres = 40 // for a flying camera
	if c.world.following() {
		c.peers.Send(messages.World, messages.Place{Position: to})
		return
	}
	pitch := c.eye.Pitch
	to.Rotation = land.HeadingQuat(c.eye.Heading)
	c.aim(messages.Aim{Position: to, Clearance: clearanceMetres, Jump: true})
	c.eye.Pitch = pitch
}

func (c *commands) drag(points mgl32.Vec2, mouse *controls.Mouse) {
	right, up := c.eye.turnBy(points)
	c.steer(mouse)
	switch {
	case c.world.steered:
		c.world.heading += right
		c.eye.chase.Orbit(0, up)
	case c.world.following():
		c.eye.chase.Orbit(right, up)
	default:
		c.eye.Turn(right, up)
	}
}

func (c *commands) wheel(notches float32) {
	if c.world.following() {
		c.eye.chase.Zoom(float32(math.Pow(0.85, float64(notches))))
	} else {
		c.eye.flight.gear = mgl32.Clamp(c.eye.flight.gear+notches/2, -4, 4)
	}
}

// drive moves the player's body as the keys and the mouse are now held.
func (c *commands) drive(keys *controls.Keyboard, mouse *controls.Mouse) {
	if keys.Body(false).Turn != 0 {
		mouse.Steer()
	}
	c.steer(mouse)
	if mouse.BothDown() {
		keys.StopAutorun()
	}
	c.world.drive(keys, mouse.BothDown())
}

func (c *commands) steer(mouse *controls.Mouse) {
	held := mouse.Steering() || mouse.Dragging() && c.eye.chase.FirstPerson
	c.world.steer(held && c.windows.playing(), c.eye.Heading)
}
