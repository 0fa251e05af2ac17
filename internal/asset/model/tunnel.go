package model

import (
	"errors"

	"acdream/dat"
	"acdream/internal/asset/anim"
)

// Where the master map lists portal space.
const (
	InterfaceAssets = 7
	TunnelSetup     = 0x10000001
	TunnelAnimation = 0x10000002
)

// tunnelRate is the frames a second that the game spins it at.
const tunnelRate = 40

// Tunnel returns portal space, with its spin as its Idle, or nil if the dats have none.
func (j *Job) Tunnel() (*Model, error) {
	defer j.letGo(len(j.held))
	assets, err := j.library.dats.MasterMap()
	if err == nil {
		id, listed := assets.IDs.Get(InterfaceAssets)
		if !listed {
			return nil, nil
		}
		assets, err = j.library.dats.IDMap(id)
	}
	if errors.Is(err, dat.ErrNotFound) || j.library.dats.Portal.Header().MasterMapID == 0 {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	setup, listed := assets.IDs.Get(TunnelSetup)
	if !listed {
		return nil, nil
	}
	shared, err := j.Model(Look{ID: setup})
	if err != nil {
		return nil, err
	}
	tunnel := *shared
	if id, listed := assets.IDs.Get(TunnelAnimation); listed {
		spin, err := j.animation(id)
		if err != nil {
			return nil, err
		}
		if clip := anim.NewClip(spin, 0, -1, tunnelRate); clip != nil {
			tunnel.Idle = anim.NewLoop(clip, tunnel.Rest)
		}
	}
	return &tunnel, nil
}
