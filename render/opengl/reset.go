package opengl

import (
	"errors"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

var errContextLost = errors.New("the graphics driver was reset, and all that was drawn is lost: " +
	"start acdream again, and if it keeps happening, update the driver or lower the quality")

// resetStatus returns how to ask whether the context has been lost.
func resetStatus() func() uint32 {
	if glfw.ExtensionSupported("GL_ARB_robustness") {
		return gl.GetGraphicsResetStatusARB
	}
	return func() uint32 { return gl.NO_ERROR } // macOS never says
}

// Err says why the window has sent a Close that was not the user's, if it has.
func (w *Window) Err() error { return w.err }

// lostContext reports a loss once.
func (w *Window) lostContext() bool {
	if w.err != nil || w.resetStatus() == gl.NO_ERROR {
		return false
	}
	w.err = errContextLost
	return true
}
