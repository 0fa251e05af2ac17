package messages

// RoleTask is that of the actor that does one RunTask.
const RoleTask Role = "task"

// RunTask has slow work done under supervision. An app does not end before the
// Work that it has begun. From anyone to app.
type RunTask struct {
	// Name says what it does, as in "saving the settings".
	Name string
	// Work is called at most once, on an actor of its own.
	Work func() error
	// Done is called on app's thread, and must not block. It takes the error of
	// Work, or one that tells a player of its panic.
	Done func(error)
}

// TaskDone tells that the Work of a RunTask has returned. From task to app.
type TaskDone struct {
	Task Address
	Err  error
}

func (RunTask) message()  {}
func (TaskDone) message() {}
