package viewer

import (
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

// allow returns as much of a preset's look as the options and the device let it have.
func (o *Options) allow(look scene.Look, device gpu.Info) scene.Look {
	if o.Classic || !device.Enhanced {
		return scene.Look{}
	}
	look.Enhanced = true
	look.Shade = o.Disabled&scene.Shadows == 0
	look.Lamps = o.Disabled&scene.Lamps == 0
	look.Water = o.Disabled&scene.Water == 0
	if !look.Shade {
		look.ShadowSize, look.SoftShadows = 0, false
	}
	look.ImpostorMetres = min(look.ImpostorMetres, viewDistance(o))
	if o.Disabled&(scene.Impostors|scene.Far) != 0 { // they stand on far terrain
		look.ImpostorMetres = 0
	}
	return look
}

// maxStrain is the number of steps by which the enhanced look gives way when frames are slow.
const maxStrain = 4

// ease makes a preset cheaper by some steps. None of them takes anything out of the picture, or needs another shader.
func (p *preset) ease(strain int) {
	if strain >= 1 {
		p.target.Samples = 0
		p.look.ShadowSize /= 2
	}
	if strain >= 2 {
		p.look.ShadowMetres /= 2
	}
	p.target.Scale *= [maxStrain + 1]float32{1, 1, 0.9, 0.8, 0.7}[strain]
}
