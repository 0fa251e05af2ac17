package screens

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"acdream/internal/app/state"
	"acdream/internal/demo/creature"
	"acdream/internal/demo/heritage"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/landscape"
	"acdream/internal/game/chargen"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/internal/testworld/dattest"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

var twoCharacters = []login.Character{{GUID: 1, Name: "Gone", Deleted: true}, {GUID: 2, Name: "+Ann Other"}}

func (p *player) list(answer login.Answer, characters ...login.Character) {
	p.hear(login.Status{Phase: login.Choosing, Lobby: &login.Lobby{Slots: 3, Characters: characters, Answer: answer}})
}

func atTheList(t testing.TB) *player {
	p := newPlayer(t, installed(t))
	p.logIn("s3cret", false)
	p.list(login.Answer{}, twoCharacters...)
	return p
}

var demoPeople = sync.OnceValue(func() dattest.Records {
	var sites []landscape.Site
	for _, town := range land.Towns() {
		sites = append(sites, landscape.Site{Block: town.Position.Block()})
	}
	catalog, records := kit.NewCatalog(kit.Creatures), dattest.Records{}
	creature.Build(catalog)
	heritage.Build(catalog, sites)
	for _, e := range catalog.Entries() {
		records[e.ID] = e.Record
	}
	return records
})

// creating is at the creation screen, with the demo world's tables.
func creating(t testing.TB) *player {
	tables, err := chargen.Load(dattest.Set(t, demoPeople(), nil))
	p := atTheList(t)
	p.push("Create")
	p.TakeTables(tables, err)
	p.frame()
	p.wantPage(createPage)
	return p
}

func TestDeletingNeedsTheNameTyped(t *testing.T) {
	p := atTheList(t)
	p.push("Characters", "Restore")
	p.tabTo("Characters")
	p.press(input.Down)
	p.push("Delete")
	for _, typed := range []string{"", "Gone", " ann other"} {
		p.fill("Confirm", typed)
		p.press(input.Enter)
	}
	p.push("Characters")
	want := []Request{RestoreCharacter{GUID: 1}, DeleteCharacter{GUID: 2}, EnterCharacter{GUID: 2}}
	if !slices.Equal(p.sent, want) {
		t.Errorf("sent %+v, want %+v", p.sent, want)
	}
	p.list(login.Answer{Serial: 1, Request: login.Enter, Refusal: "the world is closed"}, twoCharacters...)
	p.wantWords(p.problem, "The world is closed.")
}

func TestTheSelectionFollowsItsCharacter(t *testing.T) {
	p := atTheList(t)
	p.press(input.Down)
	p.list(login.Answer{}, twoCharacters[1], twoCharacters[0])
	p.press(input.Enter)
	if !slices.Equal(p.sent, []Request{EnterCharacter{GUID: 2}}) {
		t.Errorf("sent %+v", p.sent)
	}
}

func TestCreatingACharacter(t *testing.T) {
	p := creating(t)
	p.push("Create")
	p.wantWords(p.create.fault, "name")
	if len(sent[CreateCharacter](p)) != 0 {
		t.Error("a character with no name was sent")
	}
	p.tabTo("Sex")
	p.press(input.Right)
	p.fill("Name", "Mira")
	p.press(input.Enter)
	p.push("Create anyway") // the template leaves some skill credits
	want := p.create.tables.With(p.create.tables.Default(), chargen.Sex, 1)
	want.Name = "Mira"
	if p.create.choice != want || sent[CreateCharacter](p)[0].Request.Name != "Mira" {
		t.Errorf("made %+v", p.create.choice)
	}
	p.list(login.Answer{Serial: 1, Request: login.Create, Refusal: "that name is taken"}, twoCharacters...)
	p.wantWords(p.create.fault, "That name is taken.")
	if p.page != createPage || p.create.choice != want {
		t.Error("a refusal lost the character")
	}
	p.list(login.Answer{Serial: 2, Request: login.Create, GUID: 3}, append(twoCharacters[:2:2], login.Character{GUID: 3, Name: "Mira"})...)
	p.press(input.Enter)
	if sent[EnterCharacter](p)[0].GUID != 3 {
		t.Error("the new character is not the one selected")
	}
	p.push("Create")
	p.wantWords(p.problem, "All 3")
}

func TestBadTablesDisableCreationAlone(t *testing.T) {
	p := atTheList(t)
	p.push("Create")
	p.TakeTables(nil, errors.New("the table is cut short"))
	p.frame()
	p.frame()
	p.wantWords(p.problem, "The table is cut short.")
	p.push("OK", "Restore")
}

func TestTheCommandLinePassesOverTheListOnce(t *testing.T) {
	p := newPlayer(t, installed(t))
	as := state.SandboxLogin()
	as.Direct = true
	p.app.Begin(state.Plan{Dir: p.app.Settings.DatDir, Login: as})
	p.nextStage()
	p.list(login.Answer{}, twoCharacters...)
	p.wantPage(linkPage)
	p.hear(login.Status{Phase: login.InWorld, Character: "Ann\x1b"})
	if p.Showing() || p.BeforeWorld() || p.Character() != "Ann" {
		t.Errorf("in the world as %q, the screen is %s", p.Character(), p.page)
	}
	p.Open()
	p.frame()
	p.push("Log out")
	p.list(login.Answer{}, twoCharacters...)
	p.wantPage(charactersPage)
	if want := []Request{EnterCharacter{GUID: 2}, LogOut{}}; !slices.Equal(p.sent, want) {
		t.Errorf("sent %+v, want %+v", p.sent, want)
	}
}

// eachScreen shows every screen and tab in turn.
func eachScreen(t testing.TB, visit func(p *player, name string)) {
	p := creating(t)
	for p.create.tab = range skillsTab + 1 {
		visit(p, "create")
	}
	p.openSettings()
	for p.settings.tab = range 3 {
		visit(p, "settings")
	}
	for _, screen := range []page{startPage, folderPage, serversPage, loginPage, linkPage, charactersPage, pausePage} {
		p.show(screen)
		visit(p, string(screen))
	}
}

func TestEveryScreenIsSteadyInAnySizeOfWindow(t *testing.T) {
	eachScreen(t, func(p *player, name string) {
		for _, size := range []int{1, 40, 200, 800} {
			allocations := testing.AllocsPerRun(2, func() {
				p.Update(p.status)
				p.canvas.Reset(canvas.NewAtlas(1), size, size)
				p.Draw(time.Now(), 1)
			})
			if quads := len(p.canvas.Vertices()) / 4; allocations > 0 || quads == 0 {
				t.Errorf("%s at %d pixels: %v allocations, %d quads", name, size, allocations, quads)
			}
		}
	})
}

func BenchmarkScreens(b *testing.B) {
	eachScreen(b, func(p *player, name string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p.frame()
			}
		})
	})
}
