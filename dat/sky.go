package dat

import "acdream/dat/internal/codec"

// GameTime is the world's calendar.
type GameTime struct {
	ZeroTimeOfYear float64
	ZeroYear       uint32
	DayLength      float32 // seconds
	DaysPerYear    uint32
	YearSpec       string
	TimesOfDay     []TimeOfDay
	DaysOfWeek     []string
	Seasons        []Season
}

func (t *GameTime) layout(c *codec.Codec) {
	c.F64("zeroTimeOfYear", &t.ZeroTimeOfYear)
	c.U32("zeroYear", &t.ZeroYear)
	c.F32("dayLength", &t.DayLength)
	c.U32("daysPerYear", &t.DaysPerYear)
	c.Text("yearSpec", &t.YearSpec)
	layoutList(c, "timesOfDay", &t.TimesOfDay, 12, (*TimeOfDay).layout)
	codec.Values(c, "daysOfWeek", &t.DaysOfWeek, c.Count32(len(t.DaysOfWeek)), 4, (*codec.Codec).Text)
	layoutList(c, "seasons", &t.Seasons, 8, (*Season).layout)
}

// A TimeOfDay is a named part of the day.
type TimeOfDay struct {
	Start   float32 // 0 to 1
	IsNight uint32
	Name    string
}

func (t *TimeOfDay) layout(c *codec.Codec) {
	c.F32("start", &t.Start)
	c.U32("isNight", &t.IsNight)
	c.Text("name", &t.Name)
}

// A Season is a named part of the year.
type Season struct {
	Start uint32 // a day
	Name  string
}

func (s *Season) layout(c *codec.Codec) {
	c.U32("start", &s.Start)
	c.Text("name", &s.Name)
}

// Sky holds the kinds of weather.
type Sky struct {
	TickSize      float64
	LightTickSize float64
	DayGroups     []DayGroup
}

func (s *Sky) layout(c *codec.Codec) {
	c.F64("tickSize", &s.TickSize)
	c.F64("lightTickSize", &s.LightTickSize)
	layoutList(c, "dayGroups", &s.DayGroups, 16, (*DayGroup).layout)
}

// A DayGroup is one day's weather.
type DayGroup struct {
	ChanceOfOccur float32
	DayName       string
	SkyObjects    []SkyObject
	SkyTime       []SkyTime
}

func (g *DayGroup) layout(c *codec.Codec) {
	c.F32("chanceOfOccur", &g.ChanceOfOccur)
	c.Text("dayName", &g.DayName)
	layoutList(c, "skyObjects", &g.SkyObjects, 36, (*SkyObject).layout)
	layoutList(c, "skyTime", &g.SkyTime, 48, (*SkyTime).layout)
}

// A SkyObject is a sun, a moon, clouds or rain.
type SkyObject struct {
	BeginTime          float32
	EndTime            float32
	BeginAngle         float32
	EndAngle           float32
	TexVelocityX       float32
	TexVelocityY       float32
	DefaultGfxObjectID uint32
	DefaultPesObjectID uint32
	Properties         uint32
}

func (o *SkyObject) layout(c *codec.Codec) {
	c.F32("beginTime", &o.BeginTime)
	c.F32("endTime", &o.EndTime)
	c.F32("beginAngle", &o.BeginAngle)
	c.F32("endAngle", &o.EndAngle)
	c.F32("texVelocityX", &o.TexVelocityX)
	c.F32("texVelocityY", &o.TexVelocityY)
	c.U32("defaultGfxObjectId", &o.DefaultGfxObjectID)
	c.U32("defaultPesObjectId", &o.DefaultPesObjectID)
	c.U32("properties", &o.Properties)
}

// A SkyTime is the light and fog at one time of day. Its colours are 0xAARRGGBB.
type SkyTime struct {
	Begin         float32 // 0 to 1
	DirBright     float32
	DirHeading    float32
	DirPitch      float32
	DirColor      uint32
	AmbBright     float32
	AmbColor      uint32
	MinWorldFog   float32
	MaxWorldFog   float32
	WorldFogColor uint32
	WorldFog      uint32
	SkyObjReplace []SkyReplace
}

func (t *SkyTime) layout(c *codec.Codec) {
	c.F32("begin", &t.Begin)
	c.F32("dirBright", &t.DirBright)
	c.F32("dirHeading", &t.DirHeading)
	c.F32("dirPitch", &t.DirPitch)
	c.U32("dirColor", &t.DirColor)
	c.F32("ambBright", &t.AmbBright)
	c.U32("ambColor", &t.AmbColor)
	c.F32("minWorldFog", &t.MinWorldFog)
	c.F32("maxWorldFog", &t.MaxWorldFog)
	c.U32("worldFogColor", &t.WorldFogColor)
	c.U32("worldFog", &t.WorldFog)
	layoutList(c, "skyObjReplace", &t.SkyObjReplace, 24, (*SkyReplace).layout)
}

// A SkyReplace changes one SkyObject during a SkyTime.
type SkyReplace struct {
	ObjectIndex uint32
	GfxObjID    uint32
	Rotate      float32
	Transparent float32
	Luminosity  float32
	MaxBright   float32
}

func (r *SkyReplace) layout(c *codec.Codec) {
	c.U32("objectIndex", &r.ObjectIndex)
	c.U32("gfxObjId", &r.GfxObjID)
	c.F32("rotate", &r.Rotate)
	c.F32("transparent", &r.Transparent)
	c.F32("luminosity", &r.Luminosity)
	c.F32("maxBright", &r.MaxBright)
}
