package testworld

import (
	"encoding/binary"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/geom"
	"acdream/internal/interior/interiortest"
)

// The models. Each GfxObj is a box of a size of its own, and only rooms are solid.
const (
	// Tree degrades to an upright card at NearMetres, and vanishes at FarMetres.
	Tree = dat.GfxObjBase + 0x101 + iota
	TreeCard
	// Crate is a metre wide, and Table four metres long from south to north.
	Crate
	Table
	// Shell is the house from outside. At NearMetres it degrades to PlainShell.
	Shell
	PlainShell
	// Body is the person's one part, which degrades as a Tree does.
	Body
	BodyCard

	// Crane is a Setup of two stretched Crates: a mast 120 m tall, and a jib
	// that reaches 60 m to the east.
	Crane = dat.SetupBase + 0x100
)

// Where the degrade tables change level at a bias of 1. At -1 it is half as far.
const (
	NearMetres = 40
	FarMetres  = 200
)

// paint numbers the one surface, its texture and its image.
const paint = 1

// AddBox adds a GfxObj.
func (w *World) AddBox(id uint32, low, high mgl32.Vec3) *dat.GfxObj {
	g := &dat.GfxObj{
		Flags: dat.GfxObjHasDrawing, Surfaces: []uint32{dat.SurfaceBase + paint}, DrawingBSP: leaf(),
		VertexArray: dat.VertexArray{VertexType: dat.StandardVertexType},
	}
	for facing := range 6 {
		face, axis := geom.Box{Min: low, Max: high}, facing/2
		if facing%2 == 0 {
			face.Min[axis] = high[axis]
		} else {
			face.Max[axis] = low[axis]
		}
		interiortest.AddQuad(&g.VertexArray, &g.Polygons, face, facing)
	}
	withoutUVs(g.Polygons)
	w.Portal[id] = g
	return g
}

func leaf() *dat.BSPNode { return &dat.BSPNode{Tag: dat.TagLeaf} }

func withoutUVs(polygons dat.Map[uint16, dat.Polygon]) {
	for i := range polygons {
		polygons[i].Value.Stippling = dat.NoPosUVs
	}
}

// addDegrading adds a box, and the one with the next id that stands in for it.
func (w *World) addDegrading(id uint32, low, high mgl32.Vec3, mode uint32) {
	const fixed = 1
	g := w.AddBox(id, low, high)
	w.AddBox(id+1, low, high.Sub(mgl32.Vec3{0, 0, 0.1}))
	g.Flags, g.DegradeID = g.Flags|dat.GfxObjHasDegrade, id-dat.GfxObjBase+dat.GfxObjDegradeInfoBase
	w.Portal[g.DegradeID] = &dat.GfxObjDegradeInfo{Degrades: []dat.Degrade{
		{ID: id, DegradeMode: fixed, MinDist: NearMetres / 2, IdealDist: NearMetres * 3 / 4, MaxDist: NearMetres},
		{ID: id + 1, DegradeMode: mode, MinDist: FarMetres / 2, IdealDist: FarMetres * 3 / 4, MaxDist: FarMetres},
		{DegradeMode: fixed, MinDist: mgl32.MaxValue, IdealDist: mgl32.MaxValue, MaxDist: mgl32.MaxValue},
	}}
}

func (w *World) addModels() {
	const fixed, upright = 1, 5
	w.addPaint()
	w.addDegrading(Tree, mgl32.Vec3{-2, -1, 0}, mgl32.Vec3{2, 1, 12}, upright)
	w.addDegrading(Body, mgl32.Vec3{-0.3, -0.2, 0}, mgl32.Vec3{0.3, 0.2, 1.8}, upright)
	w.addDegrading(Shell, mgl32.Vec3{-4.2, -0.2, 0}, mgl32.Vec3{4.2, 16.2, 3.2}, fixed)
	w.AddBox(Crate, mgl32.Vec3{-0.5, -0.5, 0}, mgl32.Vec3{0.5, 0.5, 1})
	w.AddBox(Table, mgl32.Vec3{-0.4, -2, 0}, mgl32.Vec3{0.4, 2, 1})
	w.Portal[Crane] = &dat.Setup{
		Flags: dat.SetupHasScales, Parts: []uint32{Crate, Crate}, DefaultScale: []mgl32.Vec3{{2, 2, 120}, {60, 1, 1}},
		PlacementFrames: dat.Map[uint32, dat.AnimFrame]{{Value: dat.AnimFrame{Frames: []dat.Frame{At(0, 0, 0), At(30, 0, 119)}}}},
	}
}

// addPaint adds an image with a texel in each range that a dye can colour, and the dyes.
func (w *World) addPaint() {
	const side, colors = 16, 2048
	image := &dat.RenderSurface{Width: side, Height: side, Format: dat.FormatIndex16, DefaultPaletteID: cast.BasePalette}
	for i := range side * side {
		image.Data = binary.LittleEndian.AppendUint16(image.Data, uint16(i*colors/(side*side)))
	}
	w.Portal[dat.RenderSurfaceBase+paint] = image
	w.Portal[dat.SurfaceTextureBase+paint] = &dat.SurfaceTexture{TextureType: dat.Texture2D, Textures: []uint32{dat.RenderSurfaceBase + paint}}
	w.Portal[dat.SurfaceBase+paint] = &dat.Surface{Type: dat.SurfaceImage, TextureID: dat.SurfaceTextureBase + paint}

	addPalette := func(id uint32) {
		palette := &dat.Palette{Colors: make([]uint32, colors)}
		for i := range palette.Colors {
			palette.Colors[i] = 0xFF000000 | id&0xFF<<16 | uint32(i)
		}
		w.Portal[id] = palette
	}
	addPalette(cast.BasePalette)
	for n := range cast.Dyes {
		addPalette(cast.Dye(n))
	}
}

// addPerson adds the body that the sandbox and offline play give the player.
func (w *World) addPerson() {
	const standing = dat.AnimationBase + 1
	pose := dat.AnimFrame{Frames: []dat.Frame{At(0, 0, 0)}}
	w.Portal[standing] = &dat.Animation{NumParts: 1, PartFrames: []dat.AnimFrame{pose}}
	w.Portal[cast.PersonSetup] = &dat.Setup{
		Parts: []uint32{Body}, PlacementFrames: dat.Map[uint32, dat.AnimFrame]{{Value: pose}}, StepUpHeight: 0.6, StepDownHeight: 1.5,
		Spheres: []dat.Sphere{{Center: mgl32.Vec3{0, 0, 0.475}, Radius: 0.48}, {Center: mgl32.Vec3{0, 0, 1.35}, Radius: 0.48}},
	}
	for _, held := range []uint32{cast.Sword, cast.Staff, cast.Shield} {
		w.Portal[held] = &dat.Setup{Parts: []uint32{Crate}}
	}
	w.SetPace(4)
}

// SetPace sets how fast the person's run is before any skill, in metres a second.
func (w *World) SetPace(run float32) {
	const style = uint32(anim.NonCombat)
	cycle := func(c anim.Command, speed float32) dat.Pair[uint32, dat.MotionData] {
		return dat.Pair[uint32, dat.MotionData]{Key: dat.MotionKey(style, uint32(c)), Value: dat.MotionData{
			Anims: []dat.AnimData{{AnimID: dat.AnimationBase + 1, Framerate: 30}}, Flags: dat.MotionHasVelocity, Velocity: mgl32.Vec3{0, speed, 0},
		}}
	}
	w.Portal[cast.PersonMotions] = &dat.MotionTable{
		DefaultStyle: style, StyleDefaults: dat.Map[uint32, uint32]{{Key: style, Value: uint32(anim.Ready)}},
		Cycles: dat.Map[uint32, dat.MotionData]{
			cycle(anim.Ready, 0), cycle(anim.Falling, 0), cycle(anim.WalkForward, 2.6), cycle(anim.RunForward, run),
		},
	}
}
