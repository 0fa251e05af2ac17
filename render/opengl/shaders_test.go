package opengl

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// builds returns every shader with each mix of the features that a step can ask of it.
func builds() []build {
	all := []build{{"copy", 0}, {"depth", onGround}, {"depth", flat}, {"mesh", cutout | inParts}, {"ui", 0}, {"ui", mapped}, {"lamp", 0}, {"contact", 0}, {"shore", enhanced}, {"terrain", 0}, {"terrain", overlay}, {"far", 0}}
	for _, kind := range []struct {
		name             string
		always, optional features
	}{
		{"depth", 0, instanced},
		{"cast", 0, cutout},
		{"impostor", enhanced, speck},
		{"mesh", 0, cutout | styled | detailed | anisotropic},
		{"mesh", cutout | blended, styled | anisotropic},
		{"mesh", onSky | blended, anisotropic},
		{"mesh", enhanced, cutout | detailed | shadowed | softened | lamplit},
		{"terrain", enhanced, overlay | shadowed | softened | lamplit | wet | grained},
		{"far", enhanced, wet | grained | blended},
		{"far", blended, 0},
		{"planet", onPlanet, wet | detailed},
		{"air", onPlanet, overlay},
	} {
		for f := range kind.optional + 1 {
			if f&^kind.optional == 0 && f&(shadowed|softened) != softened {
				all = append(all, build{kind.name, kind.always | f})
			}
		}
	}
	return all
}

func TestEveryShaderPassesTheReferenceCompiler(t *testing.T) {
	validator, err := exec.LookPath("glslangValidator")
	if err != nil {
		t.Skip("glslangValidator is not installed")
	}
	dir := t.TempDir()
	var files []string
	covered := map[string]bool{}
	for _, b := range builds() {
		for stage := range stages {
			source, err := b.source(stage)
			if err != nil {
				t.Fatal(err)
			}
			file := filepath.Join(dir, fmt.Sprintf("%s-%x.%s", b.name, b.features, stage))
			if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
			covered[b.name+"."+stage] = true
		}
	}
	if out, err := exec.CommandContext(t.Context(), validator, files...).CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, out)
	}
	entries, _ := shaders.ReadDir("shaders")
	for _, e := range entries {
		if !covered[e.Name()] && !strings.HasSuffix(e.Name(), ".glsl") {
			t.Errorf("%s is in no build", e.Name())
		}
	}
}
