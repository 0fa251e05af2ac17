package screens

import (
	"cmp"
	"strings"

	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/wire"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

type loginScreen struct {
	address, name             string
	account, password, folder widget.Field
	keep                      bool
	fault                     string
}

func (m *Menu) openLogin(address, name string) {
	saved, s := m.app.Settings.Servers[address], &m.login
	*s = loginScreen{
		address: address, name: cmp.Or(saved.Name, name, address), keep: saved.KeepPassword,
		password: widget.Field{Secret: true}, folder: widget.Field{Hint: "Only if this server needs its own"},
	}
	s.account.SetText(saved.Account)
	s.folder.SetText(saved.DatDir)
	m.show(loginPage)
}

// kept reports whether the keyring has the password of the account typed.
func (m *Menu) kept() bool {
	saved := m.app.Settings.Servers[m.login.address]
	return saved.KeepPassword && m.login.keep && strings.EqualFold(saved.Account, strings.TrimSpace(m.login.account.Text()))
}

func (m *Menu) layoutLogin() {
	const labelPt = 84
	k, s := m.kit, &m.login
	body := m.window(460, 380, s.name)
	buttons := body.Footer()
	if s.account.Text() != "" {
		k.Prefer("Password")
	}
	k.Prefer("Account")
	if s.password.Hint = ""; m.kept() {
		s.password.Hint = "Kept in the keyring"
	}
	if k.Field(m.labelled(&body, labelPt, "Account"), "Account", &s.account) == widget.Submitted {
		k.Focus("Password")
	}
	submitted := k.Field(m.labelled(&body, labelPt, "Password"), "Password", &s.password) == widget.Submitted
	k.Toggle(m.labelled(&body, labelPt, ""), "Keep it in the system’s keyring", &s.keep)
	submitted = k.Field(m.labelled(&body, labelPt, "Game files"), "Game files", &s.folder) == widget.Submitted || submitted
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
	folder, err := strings.TrimSpace(s.folder.Text()), wire.CheckCredentials(login.Account, login.Password)
	switch fromKeyring := s.password.Text() == "" && m.kept(); {
	case login.Account == "":
		s.fault = "Type your account’s name."
	case s.password.Text() == "" && !fromKeyring:
		s.fault = "Type your password."
	case err != nil && !fromKeyring:
		s.fault = sentence(err.Error())
	case folder == "" && app.Files.Err != nil:
		m.openFolder(loginPage)
	default:
		s.fault = ""
		app.SaveServer(s.address, settings.Server{Name: s.name, Account: login.Account, DatDir: folder}, s.keep)
		app.Begin(state.Plan{Dir: cmp.Or(folder, app.Settings.DatDir), Login: login})
	}
}
