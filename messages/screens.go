package messages

import "acdream/dat"

// StreamBackdrop starts streaming in an app that began with no data files, for
// the view behind the start screen. The files stay open until the app has ended.
// If that world cannot be shown, the app goes on without it. From render to app.
type StreamBackdrop struct{ Dats *dat.Set }

// WantPreview is WantModel for a figure that is in no world, such as a character
// being made. ModelLoaded answers the latest. From render to streaming.
type WantPreview struct{ Look Look }

func (StreamBackdrop) message() {}
func (WantPreview) message()    {}
