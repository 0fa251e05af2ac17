package model

import (
	"acdream/dat"
	"acdream/internal/asset/sound"
)

// wave returns nil for id 0, which is silence.
func (j *Job) wave(id uint32) (*sound.Wave, error) {
	if id == 0 {
		return nil, nil
	}
	return fetch(j, keyOf(kindWave, uint64(id)), func() (*sound.Wave, int64, error) {
		record, err := j.library.dats.Wave(id)
		if err != nil {
			return nil, 0, err
		}
		j.Cost.BytesRead += int64(len(record.Data))
		w, err := sound.Decode(record)
		if err != nil {
			return nil, 0, err
		}
		return w, w.Bytes(), nil
	})
}

// sounds is a sound table, and the waves that it had to do without.
type sounds struct {
	table  sound.Table
	faults faults
}

// sounds returns a table with all its waves, so that none is late the first time.
func (j *Job) sounds(id uint32, faults *faults) sound.Table {
	if id == 0 {
		return nil
	}
	s, err := fetch(j, keyOf(kindSounds, uint64(id)), func() (sounds, int64, error) {
		record, err := j.library.dats.SoundTable(id)
		if err != nil {
			return sounds{}, 0, err
		}
		s := sounds{table: sound.Table{}}
		for _, node := range record.Root.Children {
			for _, entry := range node.Entries {
				wave, err := j.wave(entry.WaveID)
				s.faults.add(err)
				s.table[node.Key] = append(s.table[node.Key], sound.Clip{Wave: wave, Probability: entry.Probability, Volume: entry.Volume})
			}
		}
		const typeBytes = 64
		return s, typeBytes * int64(len(s.table)), nil
	})
	faults.add(err)
	faults.add(s.faults...)
	return s.table
}

// Ambience builds the sounds of a Region's countryside, and tells what had to be left out.
func (j *Job) Ambience(region *dat.RegionDesc) (*sound.Ambience, []error) {
	defer j.letGo(len(j.held))
	var faults faults
	a := &sound.Ambience{Region: region, Tables: make([][]sound.Ambient, len(region.SoundTables))}
	for i, record := range region.SoundTables {
		table := j.sounds(record.SoundTableID, &faults)
		for _, ambient := range record.AmbientSounds {
			a.Tables[i] = append(a.Tables[i], sound.Ambient{AmbientSound: ambient, Table: table})
		}
	}
	return a, faults
}
