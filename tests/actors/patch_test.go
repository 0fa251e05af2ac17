package actors_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/protocol/msg"
	"acdream/internal/sandbox"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/internal/testworld/dattest"
	"acdream/messages"
)

// newPalettes is how many records each of the server's two portal patches adds.
const newPalettes = 40

// patchedWorld returns the test world two iterations on: with another Region,
// a record larger than any other message, and a house at Home that stands on higher ground.
func patchedWorld(t *testing.T) *dat.Set {
	t.Helper()
	old, now := testworld.New(), testworld.New()
	now.Region().LandDefs.LandHeightTable[testworld.GroundMetres/2+1] = 33
	noise := make([]byte, 600<<10)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	portal := []dattest.Records{old.Portal, {dat.RegionID: now.Region()}, {dat.WaveBase + 0x999: &dat.Wave{Data: noise}}}
	for i := range uint32(2 * newPalettes) {
		portal[1+i/newPalettes][dat.PaletteBase+0x1000+i] = &dat.Palette{Colors: make([]uint32, 256)}
	}
	hill := new(dat.LandBlock)
	for i := range hill.Height {
		hill.Height[i] = testworld.GroundMetres/2 + 1
	}
	cells := dattest.Records{}
	for id, record := range now.Cell {
		if id>>16 == uint32(testworld.Home) {
			cells[id] = record
		}
	}
	cells[testworld.Home.Cell(dat.LandBlockSuffix)] = hill
	return dattest.History(t, portal, []dattest.Records{old.Cell, cells})
}

func patching(t *testing.T) func(*sandbox.Scene) {
	t.Helper()
	theirs := patchedWorld(t)
	versions, err := msg.Versions(theirs)
	if err != nil {
		t.Fatal(err)
	}
	start := testworld.Middle(testworld.Home)
	start.Origin[2] = 33
	return func(scene *sandbox.Scene) { *scene = sandbox.Scene{Start: start, Dats: versions, Patches: theirs} }
}

// patchRig is a sandbox that patches, and the files of a player who is behind.
type patchRig struct {
	*linkRig
	dats          *dat.Set
	dir           string
	portal, cells atomic.Int64 // records received
}

func withPatches(t *testing.T, test func(*patchRig)) {
	t.Helper()
	withLink(t, func(r *linkRig) {
		r.serve(patching(t))
		test(&patchRig{linkRig: r, dats: testworld.New().Open(t), dir: t.TempDir()})
	})
}

func (r *patchRig) count(to messages.Address, m messages.Message) bool {
	if heard, ok := m.(messages.ServerMessage); ok && to.Role == messages.RoleSession {
		if data, ok := heard.Message.(*msg.DDDData); ok && data.Dat == msg.CellDat() {
			r.cells.Add(1)
		} else if ok {
			r.portal.Add(1)
		}
	}
	return true
}

func (r *patchRig) begin(account string) (*watchedBot, func() error) {
	b := r.bot(account)
	b.PatchDir = r.dir
	return b, r.start(actors.Config{Dats: r.dats, Intercept: r.count}, b)
}

// visit logs in and off, and returns how many portal and cell records came.
func (r *patchRig) visit(account string) (b *watchedBot, records [2]int64) {
	r.t.Helper()
	b, wait := r.begin(account)
	close(b.input)
	if err := wait(); err != nil || len(b.saw("in_world")) != 1 || b.saw("in_world")[0].Reason != "" {
		r.t.Fatalf("%s: %v, after %+v", account, err, b.events)
	}
	return b, [2]int64{r.portal.Swap(0), r.cells.Swap(0)}
}

// Home has terrain, objects and two rooms.
func wholePatch() [2]int64 { return [2]int64{2*newPalettes + 2, 4} }

func TestAClientThatIsBehindIsPatchedOnce(t *testing.T) {
	withPatches(t, func(r *patchRig) {
		own, _ := os.ReadFile(r.dats.Cell.Name())
		b, records := r.visit("ann")
		progress := b.saw("patching")
		if records != wholePatch() || len(progress) < 10 || progress[len(progress)-1].Percent != 100 {
			t.Errorf("%v records came, with this progress: %+v", records, progress)
		}
		b, records = r.visit("bob")
		if records != [2]int64{} || len(b.saw("patching")) > 0 {
			t.Errorf("the second login fetched %v records", records)
		}
		if after, _ := os.ReadFile(r.dats.Cell.Name()); !slices.Equal(own, after) {
			t.Error("the player's file has changed")
		}
	})
}

func TestAnInterruptedDownloadKeepsItsWholeIterations(t *testing.T) {
	withPatches(t, func(r *patchRig) {
		b, wait := r.begin("ann")
		for r.portal.Load() < newPalettes+10 {
			time.Sleep(10 * time.Millisecond)
		}
		r.network.SetRoute(lossOfAll)
		time.Sleep(32 * time.Second)
		r.network.SetRoute(nil)
		r.portal.Store(0)
		close(b.input)
		if err := wait(); err != nil || r.portal.Load() != newPalettes+1 {
			t.Errorf("%d records came after the break; %v", r.portal.Load(), err)
		}
	})
}

func TestDamagedPatchesAreFetchedAgain(t *testing.T) {
	withPatches(t, func(r *patchRig) {
		r.visit("ann")
		paths, _ := filepath.Glob(filepath.Join(r.dir, "*"))
		data, err := os.ReadFile(paths[0])
		if err != nil {
			t.Fatal(err)
		}
		data[len(data)/2]++ // in the large record, the last of the portal's
		if err := os.WriteFile(paths[0], data[:len(data)-1], 0o600); err != nil {
			t.Fatal(err)
		}
		if _, records := r.visit("bob"); records != [2]int64{newPalettes + 1, 1} {
			t.Errorf("%v records came", records)
		}
		if _, records := r.visit("cyd"); records != [2]int64{} {
			t.Errorf("then %v more came", records)
		}
	})
}

func TestTwoClientsDownloadIntoOneOverlay(t *testing.T) {
	withPatches(t, func(r *patchRig) {
		ann, waitForAnn := r.begin("ann")
		time.Sleep(time.Second)
		r.visit("bob")
		close(ann.input)
		if err := waitForAnn(); err != nil {
			t.Error(err)
		}
		r.portal.Store(0)
		r.cells.Store(0)
		if _, records := r.visit("cyd"); records != [2]int64{} || strings.Contains(r.log.String(), "damaged") {
			t.Errorf("a third login fetched %v records", records)
		}
	})
}

func TestTheWindowDrawsFromAPatchAtOnce(t *testing.T) {
	withStage(t, func(s *stage) {
		s.serve(patching(t))
		s.options.Disabled = 0
		s.config.Login = &s.bot("player").Login
		s.config.Login.PatchDir = t.TempDir()
		world, delivered := s.follow(), watch[messages.Deliver](s, messages.RoleRender)
		s.open()
		s.arrive(world, testworld.Middle(testworld.Home))
		var home *bundle.Landblock
		for _, d := range delivered() {
			for _, u := range d.Uploads {
				if u.Key == bundle.LandblockKey(testworld.Home) {
					home = u.Bundle.(*bundle.Landblock)
				}
			}
		}
		z, _ := home.Terrain.Ground(96, 96)
		expect(s, "the height of the ground that is drawn", z, 33)
		expect(s, "its rooms", len(home.Interior.Cells), 2)
		expect(s, "the player stands on it", world().Position.Origin.Z() > 32.9, true)
	})
}
