package state

import (
	"cmp"

	"acdream/internal/app/servers"
)

func (s *State) source() servers.Source {
	return servers.Source{From: cmp.Or(s.Settings.ServerList, servers.Community), CacheDir: s.config.CacheDir}
}

// ReadCachedList fills Community from the last download, if there was one.
func (s *State) ReadCachedList() {
	source := s.source()
	var list servers.List
	s.start("reading the server list", func() error {
		list, _ = source.Cached()
		return nil
	}, func(err error) {
		s.Warn(err)
		if s.Community == nil {
			s.setCommunity(list)
		}
	})
}

// DownloadList fetches the list afresh.
func (s *State) DownloadList() {
	source, ctx := s.source(), s.ctx
	s.Downloading = true
	var list servers.List
	s.start("downloading the server list", func() (err error) {
		list, err = source.Fetch(ctx)
		return err
	}, func(err error) {
		s.Downloading = false
		if err != nil {
			s.Warn(err)
			return
		}
		s.setCommunity(list)
		for _, warning := range list.Warnings {
			s.Log.Warn("server list", "warning", warning)
		}
	})
}

func (s *State) setCommunity(list servers.List) {
	s.Community = list.Servers
	s.Revision++
}
