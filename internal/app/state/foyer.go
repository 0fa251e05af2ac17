package state

import (
	"acdream/internal/app/settings"
	"acdream/internal/asset/model"
	"acdream/internal/demo"
)

// Foyer is a State as other programs see it, through render.Config. It has the
// released methods and no others, so that State can grow without promising more.
type Foyer State

// Of returns the State behind f, which may be nil.
func Of(f *Foyer) *State { return (*State)(f) }

// Accepted is State.Accepted.
func (f *Foyer) Accepted() { Of(f).Accepted() }

// Advance is State.Advance.
func (f *Foyer) Advance() bool { return Of(f).Advance() }

// Await is State.Await.
func (f *Foyer) Await() error { return Of(f).Await() }

// Begin is State.Begin.
func (f *Foyer) Begin(plan Plan) { Of(f).Begin(plan) }

// Cancel is State.Cancel.
func (f *Foyer) Cancel() { Of(f).Cancel() }

// Change is State.Change.
func (f *Foyer) Change(change func(*settings.Settings)) { Of(f).Change(change) }

// ChooseFolder is State.ChooseFolder.
func (f *Foyer) ChooseFolder(pasted string, then func(error)) { Of(f).ChooseFolder(pasted, then) }

// Close is State.Close.
func (f *Foyer) Close() { Of(f).Close() }

// Complain is State.Warn.
func (f *Foyer) Complain(err error) { Of(f).Warn(err) }

// DownloadList is State.DownloadList.
func (f *Foyer) DownloadList() { Of(f).DownloadList() }

// FindFiles is State.FindFiles.
func (f *Foyer) FindFiles() { Of(f).FindFiles() }

// Fit has the viewer ask streaming for the model of a look.
//
// Deprecated: send messages.WantPreview.
func (f *Foyer) Fit(look model.Look) { f.preview.Want(look) }

// Fitted returns the last model that Fit has brought, or why it could not.
//
// Deprecated: messages.ModelLoaded answers messages.WantPreview.
func (f *Foyer) Fitted() (*model.Model, error) { return f.preview.Model, f.preview.Err }

// ForgetServer is State.ForgetServer.
func (f *Foyer) ForgetServer(address string) { Of(f).ForgetServer(address) }

// Leaving is State.Leaving.
func (f *Foyer) Leaving() bool { return Of(f).Leaving() }

// Open is State.Open.
func (f *Foyer) Open(plan Plan, progress demo.Progress) error { return Of(f).Open(plan, progress) }

// Opening is State.Opening.
func (f *Foyer) Opening() *Progress { return Of(f).Opening() }

// Poll is State.Poll.
func (f *Foyer) Poll() { Of(f).Poll() }

// RecallList is State.ReadCachedList.
func (f *Foyer) RecallList() { Of(f).ReadCachedList() }

// SaveServer is State.SaveServer.
func (f *Foyer) SaveServer(address string, server settings.Server, keep bool) {
	Of(f).SaveServer(address, server, keep)
}

// TakeProblem is State.TakeWarning.
func (f *Foyer) TakeProblem() string { return Of(f).TakeWarning() }

// ToStart is State.ToStart.
func (f *Foyer) ToStart(tryAgain bool) { Of(f).ToStart(tryAgain) }
