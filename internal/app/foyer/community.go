package foyer

import (
	"cmp"

	"acdream/internal/app/servers"
)

func (f *Foyer) source() servers.Source {
	return servers.Source{From: cmp.Or(f.Settings.ServerList, servers.Community), CacheDir: f.config.CacheDir}
}

// RecallList fills Community from the last download, if there was one.
func (f *Foyer) RecallList() {
	source := f.source()
	background(f, func() (servers.List, error) {
		list, _ := source.Cached()
		return list, nil
	}, func(list servers.List, _ error) {
		if f.Community == nil {
			f.setCommunity(list)
		}
	})
}

// DownloadList fetches the list afresh.
func (f *Foyer) DownloadList() {
	source, ctx := f.source(), f.ctx
	f.Downloading = true
	background(f, func() (servers.List, error) { return source.Fetch(ctx) }, func(list servers.List, err error) {
		if f.Downloading = false; err == nil {
			f.setCommunity(list)
		}
		for _, warning := range list.Warnings {
			f.Log.Warn("server list", "warning", warning)
		}
		f.Complain(err)
	})
}

func (f *Foyer) setCommunity(list servers.List) {
	f.Community = list.Servers
	f.Revision++
}
