package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/camera"
	"acdream/messages"
)

type planetPlaceFlag struct{ messages.Aim }

func (f *planetPlaceFlag) UnmarshalText(text []byte) error {
	fields := [...]struct {
		name               string
		value, least, most float64
	}{
		{"latitude", 0, -90, 90}, {"longitude", 0, -360, 360}, {"height", 500, 0, camera.HighestMetres},
		{"heading", 0, -360, 360}, {"pitch", 0, -90, 90},
	}
	words := strings.FieldsFunc(string(text), func(r rune) bool { return r == ',' || r == ' ' })
	if len(words) < 2 || len(words) > len(fields) {
		return fmt.Errorf("cannot read %q; write it like 20,-35 or 20,-35,10000,90,-30", text)
	}
	for i, word := range words {
		field := &fields[i]
		number, err := strconv.ParseFloat(word, 64)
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
