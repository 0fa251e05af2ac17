package viewer

import (
	"slices"

	"acdream/internal/asset/icon"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/icons"
	"acdream/messages"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

const iconBytes = 4 * icon.PaddedPx * icon.PaddedPx

// iconSheet asks streaming for the icons that the windows lack, a batch at a
// time, and writes them to the GPU.
type iconSheet struct {
	icons.Atlas
	asked   bool
	arrived messages.IconsLoaded // what is left of the last batch
}

func (s *iconSheet) allocate(device gpu.Device) error {
	return device.AllocTexture(gpu.Icons, gpu.Extent{Width: canvas.IconSheetPx, Height: canvas.IconSheetPx, Layers: 1, Levels: 1})
}

func (s *iconSheet) take(m messages.IconsLoaded) {
	s.asked = false
	s.arrived = m
}

func (s *iconSheet) upload(device gpu.Device, streaming Sender, allowance *store.Allowance) {
	batch := &s.arrived
	// Only a frame that was drawn with all of the last batch knows what is still missing.
	if missing := s.Missing(); len(batch.Icons) == 0 && len(missing) > 0 && !s.asked {
		s.asked = true
		streaming.Send(messages.Streaming, messages.WantIcons{Icons: slices.Clone(missing)})
	}
	for len(batch.Icons) > 0 && !allowance.Exhausted() {
		pixels := batch.Pixels[0]
		if at, ok := s.Add(batch.Icons[0], pixels == nil); ok && pixels != nil {
			device.WriteTexture(gpu.Icons, gpu.Area{X: at.Min.X, Y: at.Min.Y, Width: at.Dx(), Height: at.Dy()}, pixels)
			allowance.Spent += len(pixels)
		}
		batch.Icons = batch.Icons[1:]
		batch.Pixels = batch.Pixels[1:]
	}
}
