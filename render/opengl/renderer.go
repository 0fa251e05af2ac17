package opengl

import (
	"regexp"
	"strings"
)

// OpenGL does not say what kind of GPU it runs on, so the driver's name must.
var (
	integratedNames = regexp.MustCompile(`intel|apple m\d|adreno|mali|v3d|custom gpu|` +
		`radeon (r\d )?graphics|vega \d+ graphics|radeon (rx )?vega \d\b|radeon \d{3}m\b|radeon \d{4}s graphics`)
	discreteNames = regexp.MustCompile(`arc (pro )?[ab]\d|navi\d`)
	trademarks    = strings.NewReplacer("(r)", "", "(tm)", "")
)

func integrated(renderer string) bool {
	name := strings.Join(strings.Fields(trademarks.Replace(strings.ToLower(renderer))), " ")
	return integratedNames.MatchString(name) && !discreteNames.MatchString(name)
}
