package screens

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"acdream/internal/app/state"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

const (
	serverRowPt = 44
	gdleNotice  = "That is a GDLE server, and acdream cannot log in to those yet."
)

type serversScreen struct {
	rows       []serverRow
	revision   int
	list       widget.List
	address    widget.Field
	fault      string
	forgetting bool
}

type serverRow struct {
	name, address, detail string
	saved, unsupported    bool
}

// refresh lists the saved servers, the last used first, and then the community's.
func (s *serversScreen) refresh(app *state.State) {
	first := s.revision == 0
	s.revision, s.rows, s.address.Hint = app.Revision, s.rows[:0], "host:port"
	for _, address := range slices.Sorted(maps.Keys(app.Settings.Servers)) {
		saved := app.Settings.Servers[address]
		row := serverRow{name: cmp.Or(saved.Name, address), address: address, detail: address, saved: true}
		if saved.Account != "" {
			row.detail = saved.Account + " at " + address
		}
		if address == app.Settings.LastServer {
			s.rows = slices.Insert(s.rows, 0, row)
		} else {
			s.rows = append(s.rows, row)
		}
	}
	if first && len(s.rows) > 0 {
		s.address.SetText(s.rows[0].address)
	}
	for _, server := range app.Community {
		address := strings.ToLower(server.Address())
		if _, saved := app.Settings.Servers[address]; !saved {
			s.rows = append(s.rows, serverRow{name: server.Name, address: address, detail: cmp.Or(server.Description, address), unsupported: !server.Supported})
		}
	}
	s.match()
}

// match selects the row whose address has been typed, if any.
func (s *serversScreen) match() {
	typed, _ := state.Address(s.address.Text())
	s.list.Selected = slices.IndexFunc(s.rows, func(r serverRow) bool {
		address, _ := state.Address(r.address)
		return address == typed
	})
}

func (s *serversScreen) selected() serverRow {
	if s.list.Selected < 0 {
		return serverRow{}
	}
	return s.rows[s.list.Selected]
}

func (m *Menu) layoutServers() {
	k, s, app := m.kit, &m.servers, m.app
	if s.revision != app.Revision {
		s.refresh(app)
	}
	body := m.window(620, 520, "Choose a server")
	buttons, fault, form := body.Bottom(widget.RowPt), body.Bottom(30), body.Footer()

	outcome := k.List(body, "Servers", &s.list, len(s.rows), serverRowPt, m.serverRow)
	if outcome == widget.Changed {
		s.address.SetText(s.selected().address)
		s.fault = ""
	}
	if len(s.rows) == 0 {
		k.Centered(body, canvas.Aside, "Type a server’s address below, or get the community’s list.")
	}
	k.Prefer("Address")
	typed := k.Field(m.labelled(&form, 64, "Address"), "Address", &s.address)
	if typed == widget.Changed {
		s.fault = ""
		s.match()
	}
	k.Label(fault, warning, s.fault)
	if m.serverButtons(buttons) || outcome == widget.Submitted || typed == widget.Submitted {
		m.chooseServer()
	}
	if s.forgetting {
		m.confirmForgetting()
	}
}

func (m *Menu) serverRow(i int, a widget.Area) {
	k, row, name := m.kit, &m.servers.rows[i], canvas.Style{Font: canvas.Bold, Color: canvas.Ink}
	switch {
	case row.saved:
		k.Trailing(&a, canvas.Style{Font: canvas.Small, Color: canvas.Gold}, "Saved")
	case row.unsupported:
		name.Color = canvas.DimInk
		k.Trailing(&a, canvas.Caption, "GDLE: not supported yet")
	}
	a.Top(4)
	k.Label(a.Top(19), name, row.name)
	k.Label(a.Top(17), canvas.Caption, row.detail)
}

// serverButtons reports whether the player wants to go on.
func (m *Menu) serverButtons(a widget.Area) bool {
	k, app := m.kit, m.app
	if m.back(a.Left(90), "Back") {
		m.show(startPage)
	}
	label := "Get the community’s list"
	if app.Downloading {
		label = "Downloading…"
	} else if app.Community != nil {
		label = "Refresh the list"
	}
	if k.NamedButton(a.Left(190), "Download", label) && !app.Downloading {
		app.DownloadList()
	}
	k.Disable(!m.servers.selected().saved)
	if k.Button(a.Left(90), "Forget") {
		m.servers.forgetting = true
	}
	k.Disable(false)
	return k.Primary(a.Right(buttonPt), "Next")
}

func (m *Menu) chooseServer() {
	s := &m.servers
	address, err := state.Address(s.address.Text())
	switch row := s.selected(); {
	case strings.TrimSpace(s.address.Text()) == "":
		s.fault = "Pick a server, or type its address."
	case err != nil:
		s.fault = sentence(err.Error())
	case row.unsupported:
		s.fault = gdleNotice
	default:
		m.openLogin(cmp.Or(row.address, address), row.name)
	}
}

func (m *Menu) confirmForgetting() {
	s := &m.servers
	answer := m.kit.Ask("Forget this server?", "Its account name goes from this computer, and its password if that was kept. Your characters stay on the server.", "Forget", "Cancel")
	if s.forgetting = answer == widget.Unanswered; answer == widget.Yes {
		m.app.ForgetServer(s.selected().address)
		s.address.SetText("")
	}
}
