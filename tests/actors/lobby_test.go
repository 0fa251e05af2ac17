package actors_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/heritage"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/landscape"
	"acdream/internal/game"
	"acdream/internal/game/chargen"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/internal/sandbox"
	"acdream/internal/testworld"
	"acdream/internal/testworld/dattest"
	"acdream/messages"
)

// lobby is a stage whose player is at the character list of a new account.
type lobby struct {
	*stage
	now func() *game.Snapshot
}

// town returns where each start area is in the tiny world.
func town(area int) land.Position { return testworld.Middle(near(testworld.Home, area, 0)) }

// addHeritages gives the tiny world the demo's tables, and returns them.
func (s *stage) addHeritages() *chargen.Tables {
	var sites []landscape.Site
	for _, t := range land.Towns() {
		sites = append(sites, landscape.Site{Block: t.Position.Block()})
	}
	catalog := kit.NewCatalog(kit.Creatures)
	heritage.Build(catalog, sites)
	for _, e := range catalog.Entries() {
		s.world.Portal[e.ID] = e.Record
	}
	s.world.Portal[cast.BarefootSetup] = s.world.Portal[cast.PersonSetup]
	for i, area := range s.world.Portal[dat.CharGenID].(*dat.CharGen).StartAreas {
		at := town(i)
		area.Locations[0] = dat.Position{Cell: at.Cell, Frame: dat.Frame{Origin: at.Origin, Rotation: at.Rotation}}
	}
	tables, err := chargen.Load(dattest.Set(s.t, s.world.Portal, nil))
	if err != nil {
		s.t.Fatal(err)
	}
	return tables
}

func (s *stage) openLobby(scene sandbox.Scene) lobby {
	s.serve(func(served *sandbox.Scene) { *served = scene })
	s.config.Login = &s.bot("player").Login
	s.config.Login.Pick, s.screen.swapTime = true, time.Second/10
	l := lobby{s, s.follow()}
	s.eachFrame = nil // a list has no player
	s.open()
	l.awaitList()
	return l
}

func (l lobby) awaitList() {
	l.t.Helper()
	l.until("the list", func() bool { return l.now().Link.Phase == messages.Choosing })
}

func (l lobby) list() *messages.Lobby { return l.now().Link.Lobby }

func (l lobby) ask(request messages.Message) login.Answer {
	l.t.Helper()
	before := l.list().Answer.Serial
	l.send(messages.Session, request)
	l.until("the answer", func() bool { return l.list() != nil && l.list().Answer.Serial > before })
	return l.list().Answer
}

func (l lobby) charGen() (answer messages.CharGen) {
	standIn(l.stage, messages.RoleRender, func(m messages.CharGen) bool {
		answer = m
		return true
	})
	l.send(messages.Session, messages.WantCharGen{})
	l.until("the tables", func() bool { return answer != messages.CharGen{} })
	return answer
}

func (l lobby) refused(request messages.Message, words string) {
	l.t.Helper()
	if answer := l.ask(request); !strings.Contains(answer.Refusal, words) {
		l.t.Errorf("got %+v, want a refusal with %q", answer, words)
	}
}

func (l lobby) holds(want ...login.Character) {
	l.t.Helper()
	if diff := cmp.Diff(want, l.list().Characters); diff != "" {
		l.t.Error(diff)
	}
}

func TestMakingDeletingAndRestoringCharacters(t *testing.T) {
	t.Parallel()
	withStage(t, func(s *stage) {
		l := s.openLobby(sandbox.Scene{Start: town(0), CharGen: s.addHeritages(), EmptyAccounts: true})
		l.holds()
		expect(s, "the server", l.list().Server, "Sandbox")
		tables := l.charGen().Tables
		choice := tables.Default()
		named := func(name string) messages.Message {
			choice.Name = name
			return messages.CreateCharacter{Request: tables.Message(choice)}
		}
		ann := login.Character{GUID: l.ask(named("ann")).GUID, Name: "Ann"}
		l.refused(named("ANN"), "already has that name")
		zoe := login.Character{GUID: l.ask(named("Zoë")).GUID, Name: "Zoë"}
		choice.Attributes[chargen.Self]++
		l.refused(named("Greedy"), "does not accept")
		l.holds(ann, zoe)

		l.ask(messages.DeleteCharacter{GUID: zoe.GUID})
		l.holds(ann, login.Character{GUID: zoe.GUID, Name: "Zoë", Deleted: true})
		l.refused(messages.EnterCharacter{GUID: zoe.GUID}, "deleted")
		l.ask(messages.RestoreCharacter{GUID: zoe.GUID})
		l.holds(ann, zoe)
	})
}

func TestANewCharacterPlaysAsChosenAndLogsOutAndInAgain(t *testing.T) {
	withStage(t, func(s *stage) {
		tables := s.addHeritages()
		l := s.openLobby(sandbox.Scene{Start: town(0), CharGen: tables})
		stock, looks := l.list().Characters[0].GUID, watch[messages.WantModel](s, messages.RoleStreaming)
		choice := tables.With(tables.With(tables.Default(), chargen.Heritage, 1), chargen.Sex, 1)
		choice.Name = "Ann"
		ann := l.ask(messages.CreateCharacter{Request: tables.Message(choice)}).GUID

		s.send(messages.Session, messages.EnterCharacter{GUID: ann})
		s.arrive(l.now, town(1))
		want := tables.Look(choice).Key()
		expect(s, "she looks as previewed", slices.ContainsFunc(looks(), func(m messages.WantModel) bool { return m.Look.Key() == want }), true)
		expect(s, "her size", l.now().Find(ann).Scale, tables.Scale(choice))
		expect(s, "her health", l.now().Vitals.Health.Max, tables.Vitals(choice)[0])

		asked := time.Now()
		s.send(messages.World, messages.LogOff{ToList: true})
		l.awaitList()
		if w := l.now(); time.Since(asked) < 6*time.Second || w.Player != 0 || len(w.Objects) > 0 || s.gauge("world.objects") > 0 {
			s.t.Errorf("after %v the world is %+v", time.Since(asked), w)
		}
		time.Sleep(5 * time.Minute)
		s.send(messages.Session, messages.EnterCharacter{GUID: stock})
		s.arrive(l.now, town(0))
		expect(s, "the player", l.now().Player, stock)
		expect(s, "connections", l.now().Link.Connection, 1)
	})
}

func TestDamagedTablesDisableCreationAlone(t *testing.T) {
	withStage(t, func(s *stage) {
		s.world.Portal[dat.CharGenID] = nil
		l := s.openLobby(sandbox.Scene{Start: town(0)})
		if err := l.charGen().Err; err == nil || !strings.Contains(err.Error(), "record 0E000002") {
			s.t.Errorf("got the error %v", err)
		}
		s.send(messages.Session, messages.EnterCharacter{GUID: l.list().Characters[0].GUID})
		s.arrive(l.now, town(0))
	})
}
