package messages

// WantPreview is WantModel for a figure that is in no world, such as a character
// being made. ModelLoaded answers the latest. From render to streaming.
type WantPreview struct{ Look Look }

func (WantPreview) message() {}
