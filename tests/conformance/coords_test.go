package conformance

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

// The tolerances of vectors/world.
const (
	worldMetres = 0.002
	worldUnits  = 1e-4
	coordMetres = 0.01
)

// near reports whether each of got is within tolerance of want.
func near(got, want []float32, tolerance float64) bool {
	for i := range want {
		if !(math.Abs(float64(got[i])-float64(want[i])) <= tolerance) {
			return false
		}
	}
	return len(got) == len(want)
}

// sameRotation compares q with w, x, y, z, of which the negative is the same.
func sameRotation(q mgl32.Quat, want [4]float32) bool {
	return near([]float32{q.W, q.V[0], q.V[1], q.V[2]}, want[:], worldUnits) ||
		near([]float32{-q.W, -q.V[0], -q.V[1], -q.V[2]}, want[:], worldUnits)
}

// unmarshalTuple decodes a JSON array whose elements differ in type.
func unmarshalTuple(data []byte, fields ...any) error { return json.Unmarshal(data, &fields) }

// someCases fails a test whose vectors would let it pass by checking nothing.
func someCases[T any](t *testing.T, cases []T) []T {
	t.Helper()
	if len(cases) == 0 {
		t.Fatal("the vectors hold no cases")
	}
	return cases
}

type coordVectors struct {
	ToMap []struct {
		Cell   uint32
		Pos    mgl32.Vec3
		NS, EW float64
		Loc    string
	}
	FromMap []struct {
		NS, EW float64
		coordPoint
	}
	Normalize []struct {
		coordPoint
		Result *coordPoint
	}
	Heading []struct {
		Degrees float32
		Quat    [4]float32
		Forward [2]float32
	}
}

type coordPoint struct {
	Cell uint32
	X, Y float32
}

func (c coordPoint) matches(p land.Position) bool {
	return p.Cell == c.Cell && near(p.Origin[:2], []float32{c.X, c.Y}, coordMetres)
}

func TestCoordsToMap(t *testing.T) {
	for _, c := range someCases(t, vectorJSON[coordVectors](t, "world/coords.json").ToMap) {
		p := land.Position{Cell: c.Cell, Origin: c.Pos, Rotation: mgl32.QuatIdent()}
		if p.String() != c.Loc {
			t.Errorf("String() = %q, want %q", p, c.Loc)
		}
		if got, err := land.Parse(c.Loc); err != nil || got.Position != p {
			t.Errorf("Parse(%q) = %v, %v", c.Loc, got, err)
		}
		// The continuous coordinates lead back to the point; a map unit is 240 m.
		back, ok := land.FromMap(c.NS, c.EW)
		if origin := back.OriginFrom(p.Block()); !ok || !near(origin[:2], c.Pos[:2], 240*worldUnits) {
			t.Errorf("FromMap(%v, %v) = %v, %v, want %v", c.NS, c.EW, back, ok, p)
		}
	}
}

func TestCoordsFromMap(t *testing.T) {
	axis := func(v float64, positive, negative string) string {
		switch {
		case v > 0:
			return fmt.Sprintf("%.1f%s", v, positive)
		case v < 0:
			return fmt.Sprintf("%.1f%s", -v, negative)
		}
		return "0.0"
	}
	for _, c := range someCases(t, vectorJSON[coordVectors](t, "world/coords.json").FromMap) {
		text := axis(c.NS, "N", "S") + ", " + axis(c.EW, "E", "W")
		got, err := land.Parse(text)
		if err != nil || !c.matches(got.Position) || got.Map() != text {
			t.Errorf("Parse(%q) = %v (%s), %v, want %+v", text, got, got.Map(), err, c.coordPoint)
		}
	}
}

func TestCoordsNormalize(t *testing.T) {
	for _, c := range someCases(t, vectorJSON[coordVectors](t, "world/coords.json").Normalize) {
		got, ok := land.Position{Cell: c.Cell, Origin: mgl32.Vec3{c.X, c.Y}}.Normalize()
		if ok != (c.Result != nil) || ok && !c.Result.matches(got) {
			t.Errorf("%+v normalizes to %v, %v, want %+v", c.coordPoint, got, ok, c.Result)
		}
	}
}

func TestCoordsHeading(t *testing.T) {
	for _, c := range someCases(t, vectorJSON[coordVectors](t, "world/coords.json").Heading) {
		q := land.HeadingQuat(c.Degrees)
		forward := q.Rotate(mgl32.Vec3{0, 1, 0})
		if !sameRotation(q, c.Quat) || !near(forward[:2], c.Forward[:], worldUnits) {
			t.Errorf("heading %v = %v facing %v, want %v facing %v", c.Degrees, q, forward, c.Quat, c.Forward)
		}
		got := land.Position{Rotation: q}.Heading()
		if math.Abs(math.Remainder(float64(got-c.Degrees), 360)) > worldUnits || got < 0 || got >= 360 {
			t.Errorf("heading %v reads back as %v", c.Degrees, got)
		}
	}
}

func TestRetailTowns(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(vectorBytes(t, "retail/towns.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range someCases(t, someCases(t, rows)[1:]) {
		name, loc := row[0], row[1]
		typed, err := land.Parse(loc)
		var want land.Position
		o, q := &want.Origin, &want.Rotation
		if _, err := fmt.Sscanf(loc, "0x%X [%f %f %f] %f %f %f %f", &want.Cell, &o[0], &o[1], &o[2], &q.W, &q.V[0], &q.V[1], &q.V[2]); err != nil {
			t.Fatal(err)
		}
		// An outdoor point decides its cell, even where the list names the next one.
		want, _ = want.Normalize()
		if err != nil || typed.Position != want {
			t.Errorf("Parse(%q) = %v, %v, want %v", loc, typed, err, want)
		}
		for _, spelling := range []string{name, strings.ToUpper(name), strings.ToLower(name)} {
			if got, err := land.Parse(spelling); err != nil || got != typed {
				t.Errorf("Parse(%q) = %v, %v, want %v", spelling, got, err, typed)
			}
		}
	}
}
