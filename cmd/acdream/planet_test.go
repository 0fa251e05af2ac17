package main

import (
	"strings"
	"testing"

	"acdream/messages"
)

func TestAPlaceOnThePlanetIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]messages.PlanetPlace{
		"20,-35":              {Latitude: 20, Longitude: -35, Altitude: 500},
		" 20, -35, 1e4 ":      {Latitude: 20, Longitude: -35, Altitude: 10_000},
		"-0.5 180 2 90 -30":   {Latitude: -0.5, Longitude: 180, Altitude: 2},
		"20.00°S, 35.50°W":    {Latitude: -20, Longitude: -35.5, Altitude: 500},
		"20n 35E,100000,0,-5": {Latitude: 20, Longitude: 35, Altitude: 100_000},
	} {
		var f planetPlaceFlag
		if err := f.UnmarshalText([]byte(text)); err != nil || *f.Planet != want {
			t.Errorf("%q gave %+v, %v", text, f.Planet, err)
		}
	}
}

func TestAPlanetThatCannotBeReachedSaysWhy(t *testing.T) {
	for commandLine, want := range map[string]string{
		"--planet-at 20":                         "write it like",
		"--planet-at 91,0":                       "the latitude",
		"--planet-at 20E,35N":                    "the latitude",
		"--planet-at=-20S,35":                    "the latitude",
		"--planet-at 0,NaN":                      "the longitude",
		"--planet-at 0,0,5000000":                "the height",
		"--planet-at 0,0 --at Holtburg":          "give one",
		"--planet-at 0,0 --walk":                 "Tab",
		"--planet-at 0,0 --disable far":          "--disable",
		"--planet-at 0,0 --server sandbox":       "offline",
		"bench planet --disable planet":          "--disable",
		"bench crowd --planet-at 0,0 --demo":     "offline",
		"--planet-seed banana --planet-at 20,20": "--planet-seed",
	} {
		if got := stderrOf(t, strings.Fields(commandLine)...); !strings.Contains(got, want) {
			t.Errorf("%q printed %q, want %q", commandLine, got, want)
		}
	}
}
