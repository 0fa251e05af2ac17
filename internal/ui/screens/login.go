package screens

import (
	"cmp"
	"strings"

	"acdream/internal/app/servers"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/wire"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

type loginScreen struct {
	address, name     string
	account, password widget.Field
	folder, version   widget.Field
	keep, gdle        bool
	character         string // to go straight on with, if the account stays the saved one
	fault             string
}

func (m *Menu) openLogin(address, name string) {
	saved, s := m.app.Settings.Servers[address], &m.login
	*s = loginScreen{
		address: address, name: cmp.Or(saved.Name, name, address), keep: saved.KeepPassword, gdle: saved.GDLE,
		password: widget.Field{Secret: true}, folder: widget.Field{Hint: "Only if this server needs its own"},
		version: widget.Field{Hint: wire.ClientVersion + ", unless this server wants its own"},
	}
	s.version.SetText(cmp.Or(saved.LoginVersion, servers.LoginVersion(s.name)))
	s.account.SetText(saved.Account)
	s.folder.SetText(saved.DatDir)
	m.show(loginPage)
}

// resume logs in as the last character, and asks for the password only if it is not kept.
func (m *Menu) resume() {
	last := m.app.Settings.LastServer
	m.openLogin(last, "")
	m.login.character = m.app.Settings.Servers[last].LastCharacter
	if m.kept() {
		m.logIn()
	}
}

// kept reports whether the keyring has the password of the account typed.
func (m *Menu) kept() bool {
	saved := m.app.Settings.Servers[m.login.address]
	return saved.KeepPassword && m.login.keep && strings.EqualFold(saved.Account, strings.TrimSpace(m.login.account.Text()))
}

func (m *Menu) layoutLogin() {
	const labelPt = 84
	k, s := m.kit, &m.login
	body := m.window(480, 464, s.name)
	buttons := body.Footer()
	if s.account.Text() != "" {
		k.Prefer("Password")
	}
	k.Prefer("Account")
	s.password.Hint = ""
	if m.kept() {
		s.password.Hint = "Kept in the keyring"
	}
	if k.Field(m.labelled(&body, labelPt, "Account"), "Account", &s.account) == widget.Submitted {
		k.Focus("Password")
	}
	submitted := k.Field(m.labelled(&body, labelPt, "Password"), "Password", &s.password) == widget.Submitted
	k.Toggle(m.labelled(&body, labelPt, ""), "Keep it in the system’s keyring", &s.keep)
	submitted = k.Field(m.labelled(&body, labelPt, "Game files"), "Game files", &s.folder) == widget.Submitted || submitted
	submitted = k.Field(m.labelled(&body, labelPt, "Version"), "Version", &s.version) == widget.Submitted || submitted
	k.Toggle(m.labelled(&body, labelPt, ""), "GDLE’s login (untried on a real server)", &s.gdle)
	body.Top(4)
	if s.fault != "" {
		k.Paragraph(&body, warning, s.fault)
	} else {
		k.Paragraph(&body, canvas.Aside, "Most servers make a new account for a name that they do not know, so check your spelling.")
	}
	if m.back(buttons.Left(buttonPt), "Back") {
		s.password.SetText("")
		m.show(serversPage)
	}
	if k.Primary(buttons.Right(buttonPt), "Log in") || submitted {
		m.logIn()
	}
}

func (m *Menu) logIn() {
	s, app := &m.login, m.app
	login := &state.Login{Server: s.address, Account: strings.TrimSpace(s.account.Text()), Password: wire.NewPassword(s.password.Text()), Keep: s.keep}
	login.Version = strings.TrimSpace(s.version.Text())
	login.GDLE = s.gdle
	if strings.EqualFold(app.Settings.Servers[s.address].Account, login.Account) {
		login.Character = s.character
	}
	folder := strings.TrimSpace(s.folder.Text())
	err := wire.CheckCredentials(login.Account, login.Password)
	switch fromKeyring := s.password.Text() == "" && m.kept(); {
	case login.Account == "":
		s.fault = "Type your account’s name."
	case s.password.Text() == "" && !fromKeyring:
		s.fault = "Type your password."
	case err != nil && !fromKeyring:
		s.fault = sentence(err.Error())
	case wire.CheckVersion(login.Version) != nil:
		s.fault = sentence(wire.CheckVersion(login.Version).Error())
	case folder == "" && app.Files.Err != nil:
		m.openFolder(loginPage)
	default:
		s.fault = ""
		app.SaveServer(s.address, settings.Server{
			Name: s.name, Account: login.Account, DatDir: folder, LoginVersion: login.Version, GDLE: s.gdle,
		}, s.keep)
		app.Begin(state.Plan{Dir: app.FolderFor(s.address), Login: login})
	}
}
