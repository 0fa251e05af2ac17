package opengl

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>
extern int acdreamDisplayLost(Display*);
*/
import "C"

// Xlib's own handler exits at once.
func init() { C.XSetIOErrorHandler(C.XIOErrorHandler(C.acdreamDisplayLost)) }

//export acdreamDisplayLost
func acdreamDisplayLost(*C.Display) C.int {
	if lastWords := displayLost.Load(); lastWords != nil {
		(*lastWords)()
	}
	return 0
}
