//go:build cgo && (darwin || windows)

package speaker

// hushDriver has nothing to do, as only ALSA writes to stderr.
func hushDriver() {}
