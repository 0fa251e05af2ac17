package screens

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"acdream/internal/app/servers"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

const serverRowPt = 44

type serversScreen struct {
	rows       []serverRow
	revision   int
	list       widget.List
	detail     serverDetail
	address    widget.Field
	fault      string
	forgetting bool
}

type serverRow struct {
	name, address string
	caption       string // under the name, in the list
	facts         string // a line each, beside the list
	description   string
	saved, gdle   bool
}

// listedRow is the row of a server that a list has.
func listedRow(server servers.Server) serverRow {
	address := strings.ToLower(server.Address())
	kind := joined(" · ", server.Type, server.Status, server.Emulator)
	return serverRow{
		name: server.Name, address: address, caption: cmp.Or(kind, address), facts: joined("\n", address, kind),
		description: server.Description, gdle: !server.Supported,
	}
}

// savedRow lays what is saved of a server over its row in a list, which may be empty.
func savedRow(address string, saved settings.Server, listed serverRow) serverRow {
	return serverRow{
		name: cmp.Or(saved.Name, listed.name, address), address: address, caption: joined(" at ", saved.Account, address),
		facts: cmp.Or(listed.facts, address), description: listed.description, saved: true, gdle: saved.GDLE,
	}
}

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// refresh lists the saved servers, the last used first, and then the community's.
func (s *serversScreen) refresh(app *state.State) {
	first := s.revision == 0
	s.revision = app.Revision
	s.address.Hint = "host:port"
	s.rows = s.rows[:0]
	for _, server := range app.Community {
		s.rows = append(s.rows, listedRow(server))
	}
	for _, address := range slices.Backward(slices.Sorted(maps.Keys(app.Settings.Servers))) {
		row := savedRow(address, app.Settings.Servers[address], s.remove(address))
		s.rows = slices.Insert(s.rows, 0, row)
	}
	if last := app.Settings.LastServer; s.find(last) >= 0 && s.rows[s.find(last)].saved {
		row := s.remove(last)
		s.rows = slices.Insert(s.rows, 0, row)
	}
	if first && len(s.rows) > 0 {
		s.address.SetText(s.rows[0].address)
	}
	s.match()
}

// find returns the index of a server's row, however its address is spelt, or -1.
func (s *serversScreen) find(server string) int {
	wanted, _ := state.Address(server)
	return slices.IndexFunc(s.rows, func(r serverRow) bool {
		address, _ := state.Address(r.address)
		return address == wanted
	})
}

// remove returns an empty row if the server has none.
func (s *serversScreen) remove(server string) (row serverRow) {
	if i := s.find(server); i >= 0 {
		row = s.rows[i]
		s.rows = slices.Delete(s.rows, i, i+1)
	}
	return row
}

// match selects the row whose address has been typed, if any.
func (s *serversScreen) match() { s.list.Selected = s.find(s.address.Text()) }

func (s *serversScreen) selected() serverRow {
	if s.list.Selected < 0 {
		return serverRow{}
	}
	return s.rows[s.list.Selected]
}

func (m *Menu) layoutServers() {
	k := m.kit
	s := &m.servers
	app := m.app
	if s.revision != app.Revision {
		s.refresh(app)
	}
	body := m.window(760, 560, "Choose a server")
	buttons := body.Bottom(widget.RowPt)
	fault := body.Bottom(30)
	form := body.Footer()

	list := body
	if len(s.rows) > 0 {
		list = body.Column(0, 2)
	}
	outcome := k.List(list, "Servers", &s.list, len(s.rows), serverRowPt, m.serverRow)
	if outcome == widget.Changed {
		s.address.SetText(s.selected().address)
		s.fault = ""
	}
	m.layoutServerDetail(body.Column(1, 2).PadSides(widget.GapPt))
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
	k := m.kit
	row := &m.servers.rows[i]
	name := canvas.Style{Font: canvas.Bold, Color: canvas.Ink}
	switch {
	case row.saved:
		k.Trailing(&a, highlight, "Saved")
	case row.gdle:
		k.Trailing(&a, canvas.Caption, "Untried")
	}
	a.Top(4)
	k.Label(a.Top(19), name, row.name)
	k.Label(a.Top(17), canvas.Caption, row.caption)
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
	default:
		m.openLogin(cmp.Or(row.address, address), row.name)
		m.login.gdle = row.gdle
	}
}

func (m *Menu) confirmForgetting() {
	s := &m.servers
	answer := m.kit.Ask("Forget this server?", "Its account name goes from this computer, and its password if that was kept. Your characters stay on the server.", "Forget", "Cancel")
	s.forgetting = answer == widget.Unanswered
	if answer == widget.Yes {
		m.app.ForgetServer(s.selected().address)
		s.address.SetText("")
	}
}
