package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/camera"
	"acdream/messages"
	"acdream/render"
)

// checkPlanet refuses the flags that would leave no planet to start on, or to tour.
func (f *playFlags) checkPlanet(tour bool) error {
	switch {
	case !tour && f.PlanetAt.Planet == nil:
		return nil
	case f.online():
		return usageError{errors.New("the planet is for offline play: leave out the server")}
	case f.Disable&(render.Planet|render.Far) != 0:
		return usageError{errors.New("the planet needs both planet and far: take them out of --disable")}
	case f.PlanetAt.Planet != nil && f.At.Cell != 0:
		return usageError{errors.New("--at and --planet-at both say where to start: give one")}
	case f.PlanetAt.Planet != nil && f.Walk:
		return usageError{errors.New("--walk is for Dereth: leave it out, and press Tab to land on the planet")}
	}
	return nil
}

type planetPlaceFlag struct{ messages.Aim }

func (f *planetPlaceFlag) UnmarshalText(text []byte) error {
	fields := [...]struct {
		name, sides        string
		value, least, most float64
	}{
		{"latitude", "NS", 0, -90, 90}, {"longitude", "EW", 0, -360, 360}, {"height", "", 500, 0, camera.HighestMetres},
		{"heading", "", 0, -360, 360}, {"pitch", "", 0, -90, 90},
	}
	words := strings.FieldsFunc(string(text), func(r rune) bool { return r == ',' || r == ' ' })
	if len(words) < 2 || len(words) > len(fields) {
		return fmt.Errorf("cannot read %q; write it like 20,-35 or 20,-35,10000,90,-30", text)
	}
	for i, word := range words {
		field := &fields[i]
		number, err := strconv.ParseFloat(signed(word, field.sides), 64)
		if err != nil || math.IsNaN(number) || number < field.least || number > field.most {
			return fmt.Errorf("the %s is %q, and must be a number from %.0f to %.0f", field.name, word, field.least, field.most)
		}
		field.value = number
	}
	height, heading, pitch := fields[2].value, float32(fields[3].value), float32(fields[4].value)
	f.Aim = messages.Aim{
		Position:  land.Position{Rotation: land.HeadingQuat(heading).Mul(mgl32.QuatRotate(mgl32.DegToRad(mgl32.Clamp(pitch, -89, 89)), mgl32.Vec3{1, 0, 0}))},
		Planet:    &messages.PlanetPlace{Latitude: fields[0].value, Longitude: fields[1].value, Altitude: height},
		Clearance: float32(height),
	}
	return nil
}

// signed turns degrees as the screen shows them, such as 20°S, into a number. The second side is the negative one.
func signed(word, sides string) string {
	for i, side := range sides {
		if number, ok := strings.CutSuffix(strings.ToUpper(word), string(side)); ok {
			return "+-"[i:i+1] + strings.TrimSuffix(number, "°")
		}
	}
	return word
}
