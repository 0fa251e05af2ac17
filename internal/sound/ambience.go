package sound

import "acdream/dat"

// Ambient is one sound of a kind of country.
type Ambient struct {
	dat.AmbientSound
	Table Table
}

func (a *Ambient) continuous() bool { return a.BaseChance == 0 }

// Ambience is what each kind of country sounds like. It is immutable.
type Ambience struct {
	Region *dat.RegionDesc
	Tables [][]Ambient // as the Region's SoundTables
}
