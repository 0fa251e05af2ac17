//go:build cgo && !darwin && !windows

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// hushDriver keeps ALSA from writing lines to stderr for each device that it cannot open.
func hushDriver() { C.hush() }
