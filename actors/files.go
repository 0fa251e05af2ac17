package actors

import (
	"cmp"
	"sync"

	"acdream/actors/internal/streaming"
	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/chargen"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/overlay"
)

// files are data files as one server has them. All of its clients share them.
type files struct {
	base    *dat.Set         // the player's own; may be nil
	dats    *dat.Set         // the overlay's, or else base
	overlay *overlay.Overlay // nil if no patches are taken

	tables  func() (*tables.Tables, error) // nil with no files
	charGen func() (*chargen.Tables, error)
}

// filesKey has no path if no patches are taken.
type filesKey struct {
	base *dat.Set
	path string
}

// filesOf returns the files of a login, which is nil for playing offline.
func (a *App) filesOf(cfg Config, as *Login) *files {
	key := filesKey{base: cfg.Dats}
	var err error
	if as != nil {
		key.base = cmp.Or(as.Dats, cfg.Dats)
		if as.PatchDir != "" && key.base != nil {
			key.path, err = overlay.Path(as.PatchDir, as.Server, key.base)
		}
	}
	if f := a.files[key]; f != nil {
		return f
	}
	f := &files{base: key.base, dats: key.base}
	a.files[key] = f
	if key.path != "" {
		f.overlay, err = overlay.Open(key.path, key.base)
	}
	if err != nil {
		cfg.Log.Warn("the server's patches cannot be used", "error", err)
	}
	if f.overlay != nil {
		f.dats = f.overlay.Dats()
		a.closers = append(a.closers, f.overlay.Close)
		if bytes := f.overlay.Damaged(); bytes > 0 {
			cfg.Log.Info("passed over damaged patches; any that are needed are fetched again", "file", key.path, "bytes", bytes)
		}
	}
	if f.dats != nil {
		f.tables = oncePerPatch(f, tables.Load)
	}
	f.charGen = oncePerPatch(f, chargen.Load)
	return f
}

// oncePerPatch returns what reads something from the files, and keeps it until they are patched.
func oncePerPatch[T any](f *files, load func(*dat.Set) (T, error)) func() (T, error) {
	var (
		mu       sync.Mutex
		revision int
		loaded   func() (T, error)
	)
	current := func() func() (T, error) {
		mu.Lock()
		defer mu.Unlock()
		if now := f.revision(); loaded == nil || now != revision {
			revision = now
			loaded = sync.OnceValues(func() (T, error) { return load(f.dats) })
		}
		return loaded
	}
	return func() (T, error) { return current()() }
}

func (f *files) revision() int {
	if f.overlay == nil {
		return 0
	}
	return f.overlay.Revision()
}

func (f *files) patched() bool { return f.overlay != nil && f.overlay.Used() }

func (f *files) versions(cfg Config) []msg.Iterations {
	if f.base == nil {
		return nil
	}
	versions, err := msg.Versions(f.base)
	if err != nil {
		cfg.Log.Warn("the server cannot be told the versions of the data files", "error", err)
	}
	return versions
}

// chooseStreamed picks Config's files, as the server of the first client that uses them has them.
func (a *App) chooseStreamed(cfg Config) streaming.Files {
	logins := []*Login{cfg.Login}
	for i := range cfg.Bots {
		logins = append(logins, &cfg.Bots[i].Login)
	}
	var clients []int
	for client, as := range logins {
		if as == nil && cfg.Viewer == nil {
			continue
		}
		f := a.filesOf(cfg, as)
		if a.streamed == nil && f.base == cfg.Dats {
			a.streamed = f
		}
		if f == a.streamed {
			clients = append(clients, client)
		}
	}
	if a.streamed == nil {
		a.streamed = a.filesOf(cfg, nil)
	}
	return streaming.Files{Dats: a.streamed.dats, Overlay: a.streamed.overlay, Clients: clients}
}

// sharesGround reports whether a login's ground is the one that is streamed.
func (a *App) sharesGround(cfg Config, as *Login) bool {
	f := a.filesOf(cfg, as)
	return cfg.Dats != nil && (f == a.streamed || f.base == cfg.Dats && !f.patched() && !a.streamed.patched())
}
