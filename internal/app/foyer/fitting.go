package foyer

import "acdream/internal/asset/model"

// fittingBytes is enough to keep one body and its last few outfits.
const fittingBytes = 16 << 20

// fitting builds the model of a character in the making. Only the latest look
// waits, however fast a slider is dragged.
type fitting struct {
	library *model.Library
	wanted  *model.Look
	busy    bool
	model   *model.Model
	err     error
}

// Fit starts to build a look from the stage's files.
func (f *Foyer) Fit(look model.Look) {
	if f.fitting.library == nil {
		f.fitting.library = model.NewLibrary(f.Stage.Dats, fittingBytes)
	}
	f.fitting.wanted = &look
	f.fitNext()
}

// Fitted returns the last model that was built, or why it could not be. Both
// are nil until the first.
func (f *Foyer) Fitted() (*model.Model, error) { return f.fitting.model, f.fitting.err }

func (f *Foyer) fitNext() {
	fit := &f.fitting
	if fit.busy || fit.wanted == nil {
		return
	}
	job, look := fit.library.Job(), *fit.wanted
	fit.busy, fit.wanted = true, nil
	background(f, func() (*model.Model, error) { return job.Model(look) }, func(m *model.Model, err error) {
		fit.busy, fit.model, fit.err = false, m, err
		f.fitNext()
	})
}
