package opengl

import "sync/atomic"

var displayLost atomic.Pointer[func()]

// OnDisplayLost names what to call if the connection to an X server breaks. It is
// called inside a method of the Window, and the process exits when it returns.
func OnDisplayLost(lastWords func()) { displayLost.Store(&lastWords) }
