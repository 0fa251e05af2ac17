// Package version says which acdream this is.
package version

import "runtime/debug"

// release names the archives too. It is in the source so that every way of building knows it.
const release = "0.2.0"

// String gives the release, and the commit, where Go recorded one.
func String() string {
	text := "acdream " + release
	info, known := debug.ReadBuildInfo()
	if !known {
		return text
	}
	settings := map[string]string{}
	for _, s := range info.Settings {
		settings[s.Key] = s.Value
	}
	commit := settings["vcs.revision"]
	if commit == "" {
		return text
	}
	commit = commit[:min(len(commit), 12)]
	if settings["vcs.modified"] == "true" {
		commit += ", modified"
	}
	return text + " (" + commit + ")"
}
