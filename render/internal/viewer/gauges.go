package viewer

import (
	"errors"

	"acdream/internal/finetime"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/icons"
	"acdream/render/internal/scene"
	"acdream/telemetry"
)

type gauges struct {
	textures, meshes, terrain, shapes, shrunk, icons *telemetry.Gauge
	queue, uploaded                                  *telemetry.Gauge
	emitters, particles                              *telemetry.Gauge
}

func newGauges(tel *telemetry.Telemetry, b budget.Set) gauges {
	limited := func(name string, unit telemetry.Unit, limit int64) *telemetry.Gauge {
		g := tel.Gauge(name, unit)
		g.SetLimit(limit)
		return g
	}
	return gauges{
		textures:  limited("gpu.textures", telemetry.Bytes, b.TextureBytes),
		meshes:    limited("gpu.meshes", telemetry.Bytes, b.MeshBytes),
		terrain:   limited("gpu.terrain", telemetry.Bytes, b.TerrainBytes),
		shapes:    tel.Gauge("gpu.shapes", telemetry.Items),
		shrunk:    tel.Gauge("gpu.shrunk", telemetry.Items),
		icons:     limited("gpu.icons", telemetry.Items, icons.Capacity),
		queue:     limited("upload.queue", telemetry.Items, b.Uploads),
		uploaded:  limited("upload.bytes", telemetry.Bytes, b.UploadBytes),
		emitters:  limited("effects.emitters", telemetry.Items, b.Emitters),
		particles: limited("effects.particles", telemetry.Items, b.Particles),
	}
}

// setUsage returns the size of all that is on the GPU.
func (g *gauges) setUsage(s *scene.Scene, iconCount, uploadedBytes int) (bytes int64) {
	usage := s.Usage()
	g.textures.Set(usage.Textures)
	g.meshes.Set(usage.Meshes)
	g.terrain.Set(usage.Terrain)
	g.shapes.Set(int64(usage.Shapes))
	g.shrunk.Set(int64(usage.Shrunk))
	g.icons.Set(int64(iconCount))
	g.queue.Set(int64(s.Queued()))
	g.uploaded.Set(int64(uploadedBytes))
	return usage.Textures + usage.Meshes + usage.Terrain + usage.Fixed + int64(iconCount*iconBytes)
}

func (g *gauges) setEffects(stats *scene.Stats) {
	g.emitters.Set(int64(stats.Emitters))
	g.particles.Set(int64(stats.Particles))
}

func traceUpload(tel *telemetry.Telemetry, meter *telemetry.Meter, r *scene.Receipt) {
	span := tel.ChildAt(r.Trace, "upload", r.Start).Int("bytes", r.Bytes).Int("frames", r.Frames)
	if !errors.Is(r.Err, bundle.ErrSlim) {
		span = span.Fail(r.Err)
	}
	span.EndAt(finetime.Now())
	meter.Link(r.Trace)
}

// count adds an upload to the report, if it was a landblock's.
func (r *Report) count(upload *scene.Receipt, s *scene.Scene) {
	if upload.Ticket.Key.Kind() != bundle.KindLandblock || errors.Is(upload.Err, bundle.ErrSlim) {
		return
	}
	b := s.Landblock(upload.Ticket.Key.Block())
	if b != nil {
		r.Loaded++
	}
	if b == nil || len(b.Faults) > 0 {
		r.Incomplete++
	}
}
