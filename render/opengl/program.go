package opengl

import (
	"embed"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

//go:embed shaders
var shaders embed.FS

// samplerNames gives each texture's uniform. A texture stays bound for good to
// the unit of its own number, and the materials to the one after the last.
var samplerNames = [gpu.TextureCount + 1]string{
	"atlas", "terrainColors", "terrainMasks", "farColor", "farSlope", "glyphs", "icons", "materials",
}

type program struct {
	id uint32
	// Uniforms, or -1.
	style, blend, detailRect, detailImage int32
}

type programs struct {
	terrain, overlay, far, opening, clear, ui program
	meshes                                    [meshVariants]program
}

// meshVariant picks one build of the mesh shader, so that a draw pays only for what it uses.
type meshVariant uint8

const (
	cutout meshVariant = 1 << iota
	blended
	styled
	detailed
	meshVariants
)

// used reports whether a step can ask for v: what is blended also cuts out, and has no detail.
func (v meshVariant) used() bool { return v&blended == 0 || v&(cutout|detailed) == cutout }

func (v meshVariant) defines() (names []string) {
	for bit, name := range []string{"CUTOUT", "BLENDED", "STYLED", "DETAIL"} {
		if v&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (p *programs) compile() error {
	for variant := range meshVariants {
		if !variant.used() {
			continue
		}
		if err := p.meshes[variant].link("mesh", variant.defines()); err != nil {
			return fmt.Errorf("the mesh shader %v: %w", variant.defines(), err)
		}
	}
	for _, each := range []struct {
		into    *program
		name    string
		defines []string
	}{
		{&p.terrain, "terrain", nil},
		{&p.overlay, "terrain", []string{"OVERLAY"}},
		{&p.far, "far", nil},
		{&p.opening, "depth", nil},
		{&p.clear, "depth", []string{"INSTANCED"}},
		{&p.ui, "ui", nil},
	} {
		if err := each.into.link(each.name, each.defines); err != nil {
			return fmt.Errorf("the %s shader: %w", each.name, err)
		}
	}
	return nil
}

func (p *program) link(name string, defines []string) error {
	p.id = gl.CreateProgram()
	if err := p.attach(gl.VERTEX_SHADER, name+".vert", defines); err != nil {
		return err
	}
	if err := p.attach(gl.FRAGMENT_SHADER, name+".frag", defines); err != nil {
		return err
	}
	gl.LinkProgram(p.id)
	if err := buildError(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return err
	}
	gl.UseProgram(p.id)
	for unit, sampler := range samplerNames {
		gl.Uniform1i(p.uniform(sampler), int32(unit))
	}
	p.style, p.blend = p.uniform("style"), p.uniform("blend")
	p.detailRect, p.detailImage = p.uniform("detailRect"), p.uniform("detailImage")
	return nil
}

func (p *program) attach(stage uint32, file string, defines []string) error {
	var source strings.Builder
	fmt.Fprintf(&source, "#version 330 core\n#define MAX_LIGHTS %d\n", gpu.MaxLights)
	for _, define := range defines {
		source.WriteString("#define " + define + "\n")
	}
	for _, part := range []string{"common.glsl", file} {
		text, err := shaders.ReadFile("shaders/" + part)
		if err != nil {
			return err
		}
		source.Write(text)
	}
	text, free := gl.Strs(source.String() + "\x00")
	defer free()
	shader := gl.CreateShader(stage)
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
