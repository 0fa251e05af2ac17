package opengl

import (
	"embed"
	"fmt"
	"log/slog"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

//go:embed shaders
var shaders embed.FS

// Each texture stays bound for good to a unit of its own: a gpu.Texture to that
// of its number, and the device's own to these.
const (
	materialsUnit = uint32(gpu.TextureCount) + iota
	impostorsUnit
	shadowUnit
	lampUnit
	mirrorUnit
	pictureUnit
	unitCount
)

// samplerNames gives each unit's uniform.
var samplerNames = [unitCount]string{
	gpu.Atlas: "atlas", gpu.TerrainColors: "terrainColors", gpu.TerrainMasks: "terrainMasks",
	gpu.FarColor: "farColor", gpu.FarSlope: "farSlope", gpu.Glyphs: "glyphs", gpu.Icons: "icons",
	gpu.FarMorph: "farMorph", gpu.FarWater: "farWater", gpu.FarShade: "farShade", gpu.Canopy: "canopy", gpu.Grain: "grain",
	gpu.PlanetColors: "planetColors", gpu.PlanetSlopes: "planetSlopes", gpu.Globe: "globe",
	materialsUnit: "materials", impostorsUnit: "impostors", shadowUnit: "shadowMap", lampUnit: "lampMap", mirrorUnit: "mirror",
	pictureUnit: "picture",
}

// features pick one build of a shader, so that a draw pays only for what it uses.
type features uint32

const (
	cutout features = 1 << iota
	blended
	styled
	detailed
	overlay
	instanced
	enhanced
	shadowed
	softened
	lamplit
	wet
	grained
	mapped
	onPlanet
	onGround
	anisotropic
	onSky
	speck
	flat
	inParts
)

var featureNames = [...]string{
	"CUTOUT", "BLENDED", "STYLED", "DETAIL", "OVERLAY", "INSTANCED", "ENHANCED", "SHADOWS", "SOFT", "LAMPS", "WATER", "GRAIN", "MAP", "PLANET",
	"GROUND", "ANISOTROPIC", "SKY", "SPECK", "FLAT", "PARTS",
}

func (f features) when(on bool) features {
	if on {
		return f
	}
	return 0
}

// build names a program: a pair of files in shaders, and its features.
type build struct {
	name     string
	features features
}

type program struct {
	id uint32
	// Uniforms, or -1.
	style, blend, detailRect, detailImage int32
	partRows, partStarts                  int32
	anchor, planet                        int32
}

// programs are linked when first asked for, which the scene's warming frame does behind the fade.
type programs map[build]*program

// get returns a program that draws nothing if the driver refuses it.
func (all programs) get(name string, f features) *program {
	b := build{name, f}
	p := all[b]
	if p == nil {
		p = new(program)
		all[b] = p
		if err := p.link(b); err != nil {
			slog.Error("part of the picture cannot be drawn; try --look classic", "error", err)
		}
	}
	return p
}

// check links the programs that no frame can do without.
func (all programs) check() error {
	for _, b := range []build{{"copy", 0}, {"ui", 0}, {"ui", mapped}, {"mesh", cutout | blended}} {
		all[b] = new(program)
		if err := all[b].link(b); err != nil {
			return err
		}
	}
	return nil
}

var stages = map[string]uint32{"vert": gl.VERTEX_SHADER, "frag": gl.FRAGMENT_SHADER}

func (p *program) link(b build) error {
	p.id = gl.CreateProgram()
	for _, stage := range []string{"vert", "frag"} {
		if err := p.attach(b, stage); err != nil {
			return fmt.Errorf("the shader %s.%s, build %#x: %w", b.name, stage, b.features, err)
		}
	}
	gl.LinkProgram(p.id)
	if err := buildError(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return fmt.Errorf("the %s shader, build %#x: %w", b.name, b.features, err)
	}
	gl.UseProgram(p.id)
	for unit, sampler := range samplerNames {
		gl.Uniform1i(p.uniform(sampler), int32(unit))
	}
	p.style, p.blend = p.uniform("style"), p.uniform("blend")
	p.partRows, p.partStarts = p.uniform("partRows"), p.uniform("partStarts")
	p.detailRect, p.detailImage = p.uniform("detailRect"), p.uniform("detailImage")
	p.anchor, p.planet = p.uniform("anchor"), p.uniform("planet")
	return nil
}

// source returns the whole text of one stage.
func (b build) source(stage string) (string, error) {
	var source strings.Builder
	fmt.Fprintf(&source, "#version 330 core\n#define %s\n#define MAX_LIGHTS %d\n#define MAX_PARTS %d\n#define WHOLE %d.0\n#define FADE_SHARE %g\n",
		strings.ToUpper(stage), gpu.MaxLights, gpu.MaxParts, gpu.Whole, gpu.FadeShare)
	for bit, name := range featureNames {
		if b.features&(1<<bit) != 0 {
			source.WriteString("#define " + name + "\n")
		}
	}
	parts := []string{"common.glsl"}
	if b.features&enhanced != 0 {
		parts = append(parts, "light.glsl", "ground.glsl")
	}
	if b.features&onPlanet != 0 {
		source.WriteString(planetDefines)
		parts = append(parts, "planet.glsl")
	}
	for _, part := range append(parts, b.name+"."+stage) {
		text, err := shaders.ReadFile("shaders/" + part)
		if err != nil {
			return "", err
		}
		source.Write(text)
	}
	return source.String(), nil
}

func (p *program) attach(b build, stage string) error {
	source, err := b.source(stage)
	if err != nil {
		return err
	}
	text, free := gl.Strs(source + "\x00")
	defer free()
	shader := gl.CreateShader(stages[stage])
	defer gl.DeleteShader(shader) // it lives on while attached
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(p.id, shader)
	return buildError(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

func (p *program) uniform(name string) int32 { return gl.GetUniformLocation(p.id, gl.Str(name+"\x00")) }

func buildError(id, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	if get(id, status, &ok); ok == gl.TRUE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(id, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the driver refused it: %s", log[:length])
}
