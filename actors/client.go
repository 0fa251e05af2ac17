package actors

import (
	"io"
	"time"

	"acdream/actors/internal/client"
	"acdream/actors/internal/receiver"
	"acdream/actors/internal/script"
	"acdream/actors/internal/session"
	"acdream/actors/internal/supervise"
	"acdream/actors/internal/world"
	"acdream/dat"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/wire"
	"acdream/messages"
)

type (
	// Password is a secret that prints, logs and marshals as a placeholder.
	Password = wire.Password
	// Conn is an unconnected UDP socket. *net.UDPConn is one.
	Conn = wire.Conn
)

// NewPassword wraps a password.
func NewPassword(text string) Password { return wire.NewPassword(text) }

// Login says where and as whom a client plays.
type Login struct {
	// Server is HOST:PORT, or HOST for port 9000.
	Server   string
	Account  string
	Password Password
	// Version, if set, is the client version to claim, for a server that wants its own.
	Version string
	// GDLE logs in as that emulator wants. It has never been tried on a real one.
	GDLE bool
	// Dats, if set, are the files whose versions the server is told, in place of Config's.
	Dats *dat.Set
	// PatchDir, if set, is the folder that keeps the patches of servers. Without
	// one, a server that has newer data files cannot be played on.
	PatchDir string
	// ChatLogDir, if set, is the folder in which the player may have the chat logged.
	ChatLogDir string
	// Character is a name in any letter case; empty means the last played.
	Character string
	// Pick stops at the character list, unless Character names one to play.
	// See messages.Lobby.
	Pick bool
	// Capture, if set, is given each datagram as a line of JSON, less the password.
	Capture io.Writer
	// Listen, if set, opens each connection's socket in place of the system.
	Listen func() (Conn, error)
}

// playerClient describes client 0, the one on screen.
func (a *App) playerClient(cfg Config) supervise.Spec {
	return a.newClient(cfg, cfg.Login, world.Config{Viewer: cfg.Viewer != nil, Streaming: cfg.Dats != nil},
		func(s messages.LinkStatus) { a.Send(messages.Render, messages.Notice{Text: s.Reason, Lasting: true}) })
}

// newClient describes a client and its actors. With no login it is offline.
func (a *App) newClient(cfg Config, as *Login, game world.Config, worldLost func(messages.LinkStatus)) supervise.Spec {
	game.Live = as != nil
	game.Telemetry = cfg.Telemetry
	game.OnFeature = cfg.OnFeature
	game.Remote = a.newPlayer(game.Client, game.Live)
	files := a.filesOf(cfg, as)
	if as != nil {
		game.Tables = files.tables
		game.ChatLogDir = as.ChatLogDir
		game.Server = as.Server
	}
	var scripts []supervise.Spec
	for i, path := range cfg.Scripts {
		address := messages.Address{Role: messages.RoleScript, N: game.Client*len(cfg.Scripts) + i}
		game.Scripts = append(game.Scripts, address)
		scripts = append(scripts, script.Spec(script.Config{
			Address: address, World: messages.Address{Role: messages.RoleWorld, N: game.Client}, Path: path, Live: game.Live,
		}))
	}
	children := append([]supervise.Spec{world.NewState(game).Spec()}, scripts...)
	if as != nil {
		dialect := wire.Dialect{Version: as.Version, GDLE: as.GDLE}
		inbound := receiver.NewState(game.Client, cfg.Telemetry)
		outbound := session.NewState(session.Config{
			Client: game.Client,
			Dialer: wire.Dialer{Server: as.Server, Listen: as.Listen, Tap: recorderTap(cfg, as.Capture)},
			Login: login.Config{
				Account: as.Account, Password: as.Password, Dialect: dialect, Character: as.Character, Pick: as.Pick,
				Dats: files.versions(cfg), Overlay: files.overlay, Stagger: a.stagger(as.Server),
			},
			Tables:    files.charGen,
			Streamed:  files == a.streamed,
			Telemetry: cfg.Telemetry,
		})
		// Session speaks first, so it starts last.
		children = append(children, inbound.Spec(), outbound.Spec())
		a.closers = append(a.closers, outbound.Close, inbound.Close)
	}
	a.closers = append(a.closers, game.Remote.Close)
	return client.Spec(game.Client, children, func(over messages.LinkStatus) {
		game.Remote.Close()
		worldLost(over)
	})
}

// stagger returns how long the next client of a server waits: a few log in at once, and then ten a second.
func (a *App) stagger(server string) time.Duration {
	const atOnce, interval = 10, 100 * time.Millisecond
	a.clientsOf[server]++
	return time.Duration(max(a.clientsOf[server]-atOnce, 0)) * interval
}

func recorderTap(cfg Config, w io.Writer) func(wire.Datagram, bool) {
	if w == nil {
		return nil
	}
	recorder := capture.NewRecorder(w)
	return func(d wire.Datagram, sent bool) {
		direction := capture.FromServer
		if sent {
			direction = capture.FromClient
		}
		if err := recorder.Record(time.Now(), direction, d); err != nil {
			cfg.Log.Error("recording has stopped", "error", err)
		}
	}
}
