package streaming

import (
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/planet/geology"
	"acdream/internal/stream"
	"acdream/internal/stream/budget"
	"acdream/telemetry"
)

type gauges struct {
	queue, loads, uploads, patches, cache, assets *telemetry.Gauge
	planet, fields, beyondHorizon                 *telemetry.Gauge
	stale, failed                                 *telemetry.Counter
}

func newGauges(tel *telemetry.Telemetry, b budget.Set) gauges {
	gauge := func(name string, unit telemetry.Unit, limit int64) *telemetry.Gauge {
		g := tel.Gauge(name, unit)
		g.SetLimit(limit)
		return g
	}
	return gauges{
		queue:         gauge("stream.queue", telemetry.Items, 0),
		loads:         gauge("stream.loads", telemetry.Items, b.Loads),
		uploads:       gauge("stream.uploads", telemetry.Items, b.Uploads),
		patches:       gauge("stream.patches", telemetry.Items, b.Patches),
		cache:         gauge("stream.cache", telemetry.Bytes, b.CacheBytes),
		assets:        gauge("stream.assets", telemetry.Bytes, b.AssetBytes),
		planet:        gauge("stream.planet", telemetry.Items, min(b.Patches, planet.MaxPatches)),
		fields:        gauge("stream.fields", telemetry.Items, geology.MaxFields),
		beyondHorizon: gauge("stream.beyond_horizon", telemetry.Items, 0),
		stale:         tel.Counter("stream.stale"),
		failed:        tel.Counter("stream.failed"),
	}
}

func (g *gauges) set(s stream.Stats, assets model.Stats) {
	g.queue.Set(int64(s.Queued))
	g.loads.Set(int64(s.Loading))
	g.uploads.Set(int64(s.Uploading))
	g.patches.Set(int64(s.Patches))
	g.planet.Set(int64(s.PlanetPatches))
	g.fields.Set(int64(s.Fields))
	g.beyondHorizon.Set(int64(s.BeyondHorizon))
	g.cache.Set(s.CacheBytes)
	g.assets.Set(assets.Bytes)
}
