package sandbox

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/wire"
	"acdream/messages/play"
)

// A poorLine joins a whole game to the server. A lost packet holds up all that
// follows it, so loss is a stall in one direction. Some actions vanish too, as
// those do that a server ignores.
type poorLine struct {
	*bench
	random *rand.Rand
	client *client
	game   *gametest.Rig
	chest  *object

	upStalled, downStalled time.Time
	results                []*gametest.Result
}

func (l *poorLine) connect() {
	l.client = l.play("ann")
	l.game.Sent = nil
	l.game.SetLink(login.Status{Phase: login.InWorld})
}

func (l *poorLine) reconnect() {
	l.game.SetLink(login.Status{Phase: login.Failed})
	l.client.write(0, wire.Packet{Flags: wire.FlagDisconnect})
	l.client.silent = true
	l.wait(10 * time.Second)
	l.connect()
}

func (l *poorLine) player() *player { return l.realm.players[0] }

// tick passes on what is not held up, and lets a little time pass.
func (l *poorLine) tick(lossy bool) {
	if lossy && l.random.IntN(25) == 0 {
		stall := l.now.Add(time.Duration(l.random.IntN(4)*l.random.IntN(4000)) * time.Millisecond)
		if l.random.IntN(2) == 0 {
			l.upStalled = stall
		} else {
			l.downStalled = stall
		}
	}
	if l.now.After(l.upStalled) {
		for _, m := range l.game.Sent {
			switch m.(type) {
			case *msg.MoveToState, *msg.AutonomousPosition, *msg.LoginComplete: // the player stays put
			case *msg.Ping:
				l.client.act(m)
			default:
				if !lossy || l.random.IntN(100) > 0 {
					l.client.act(m)
				}
			}
		}
		l.game.Sent = nil
	}
	l.wait(3 * reachCheck)
	l.game.Advance(l.now)
	for l.now.After(l.downStalled) && len(l.client.heard) > 0 && (!lossy || l.random.IntN(12) > 0) {
		l.game.Hear(l.client.heard[0])
		l.client.heard = l.client.heard[1:]
		l.checkNothingTwice()
	}
	l.client.packets = nil
	l.game.Events = nil
	l.game.Serve()
}

func (l *poorLine) checkNothingTwice() {
	v := l.game.Views().Inventory
	seen := map[msg.GUID]bool{}
	for _, it := range slices.AppendSeq(slices.Collect(v.Carried()), v.InChest()) {
		if seen[it.GUID] {
			l.t.Fatalf("%s %X shows twice", it.Name, it.GUID)
		}
		seen[it.GUID] = true
	}
}

// anyMove returns a command about things that the client sees, which need not make sense.
func (l *poorLine) anyMove() play.Command {
	views := l.game.Views()
	v := views.Inventory
	items := slices.AppendSeq(slices.Collect(v.Carried()), v.InChest())
	if len(items) == 0 {
		return play.PickUp{}
	}
	it := items[l.random.IntN(len(items))]
	kin := slices.DeleteFunc(slices.Clone(items), func(other *play.Item) bool { return other.Class != it.Class })
	containers := []msg.GUID{0}
	for _, pack := range slices.Concat(v.Packs, v.Chest) {
		containers = append(containers, pack.GUID)
	}
	container := containers[l.random.IntN(len(containers))]
	amount := l.random.IntN(2) * l.random.IntN(it.Stack+1)
	switch l.random.IntN(20) {
	case 0, 1, 2, 3, 4:
		return play.MoveItem{GUID: it.GUID, Container: container, Slot: l.random.IntN(12)}
	case 5, 6:
		return play.Split{GUID: it.GUID, Amount: 1 + l.random.IntN(it.Stack), Container: container, Slot: l.random.IntN(12)}
	case 7, 8, 9:
		return play.Merge{GUID: it.GUID, Onto: kin[l.random.IntN(len(kin))].GUID, Amount: amount}
	case 10, 11, 12:
		return play.Wield{GUID: it.GUID, Amount: amount, Slot: uint32(l.random.IntN(4)/3) * prop.SlotShield}
	case 13:
		return play.Unwield{GUID: it.GUID}
	case 14:
		return play.Drop{GUID: it.GUID, Amount: amount, Sure: true}
	case 15, 16:
		return play.PickUp{}
	case 17:
		return play.TakeAll{}
	case 18:
		return play.PickUp{GUID: it.GUID}
	}
	return play.Use{GUID: l.chest.GUID}
}

// An itemTally is what both sides must agree on.
type itemTally struct {
	Packs, Chest  map[msg.GUID][]string
	Worn, Ground  []string
	Burden, Coins int
}

func itemLine(guid msg.GUID, name string, count, value, burden int, slot uint32) string {
	return fmt.Sprintf("%X %s ×%d, value %d, burden %d, on %#x", guid, name, count, value, burden, slot)
}

func (l *poorLine) serverTally() itemTally {
	line := func(o *object) string {
		return itemLine(o.GUID, o.Weenie.Name, o.count(), int(o.Weenie.Value), int(o.Weenie.Burden), o.Weenie.Slot)
	}
	listed := func(root *object) map[msg.GUID][]string {
		all := map[msg.GUID][]string{}
		if root == nil {
			return all
		}
		for _, pack := range append([]*object{root}, root.contents.packs...) {
			if pack != root {
				all[0] = append(all[0], line(pack))
			}
			if pack.contents != nil {
				for _, o := range pack.contents.items {
					all[pack.GUID] = append(all[pack.GUID], line(o))
				}
			}
		}
		return all
	}
	p := l.player()
	tally := itemTally{Packs: listed(p.object), Chest: listed(p.openChest()), Burden: p.burden(), Coins: p.coins()}
	for _, o := range p.contents.worn {
		tally.Worn = append(tally.Worn, line(o))
	}
	for o := range p.known {
		if o.class != nil {
			tally.Ground = append(tally.Ground, fmt.Sprintf("%X", o.GUID))
		}
	}
	slices.Sort(tally.Worn)
	slices.Sort(tally.Ground)
	return tally
}

func (l *poorLine) clientTally() itemTally {
	line := func(it *play.Item) string {
		return itemLine(it.GUID, it.Name, it.Stack, it.Value, it.Burden, it.WornOn)
	}
	listed := func(packs []play.Pack) map[msg.GUID][]string {
		all := map[msg.GUID][]string{}
		for i, pack := range packs {
			if i > 0 {
				all[0] = append(all[0], line(&pack.Item))
			}
			for _, it := range pack.Items {
				all[pack.GUID] = append(all[pack.GUID], line(&it))
			}
		}
		return all
	}
	views := l.game.Views()
	v := views.Inventory
	tally := itemTally{Packs: listed(v.Packs), Chest: listed(v.Chest), Burden: v.Burden, Coins: v.Coins}
	for _, it := range v.Equipped {
		tally.Worn = append(tally.Worn, line(&it))
	}
	for _, o := range views.Objects.Others {
		if o.Kind == play.KindItem {
			tally.Ground = append(tally.Ground, fmt.Sprintf("%X", o.GUID))
		}
	}
	slices.Sort(tally.Worn)
	slices.Sort(tally.Ground)
	return tally
}

// settle mends the line, and waits until every command has ended and the server is still.
func (l *poorLine) settle() {
	for quiet := 0; quiet < 10; quiet++ {
		l.tick(false)
		stalled := !l.now.After(l.upStalled) || !l.now.After(l.downStalled)
		if stalled || len(l.game.Sent) > 0 || slices.ContainsFunc(l.results, func(r *gametest.Result) bool { return !r.Ended }) {
			quiet = 0
		}
	}
}

// stock gives the player what has rotted on the ground, and small packs that are often full.
func (l *poorLine) stock() {
	p := l.player()
	for len(p.contents.packs) < 4 {
		pouch := l.realm.newItem(classPack, 1)
		pouch.Weenie.ItemCapacity = 2
		if !p.receive(pouch) {
			break
		}
	}
	for _, class := range []uint32{
		classPyreal, classApple, classArrow, 305, classLongbow, 311, classBroadSword, 41052, classBuckler, classWand,
		classRing, classHelmet, 118, 130, 15271,
	} {
		if p.countOf(class) == 0 {
			p.receive(l.realm.newItem(class, 20))
		}
	}
	l.flush()
}

func TestRandomMovesOnAPoorLineLeaveTheClientEqualToTheServer(t *testing.T) {
	const rounds, movesInRound = 100, 40
	b := newBench(t)
	l := &poorLine{bench: b, random: rand.New(rand.NewPCG(1, 13)), game: gametest.New(game.Config{Live: true})}
	l.connect()
	l.chest = b.realm.create(classChest, l.player().ahead(1.5))
	b.realm.add(l.chest)
	outcomes := map[error]int{}
	for round := range rounds {
		l.stock()
		for range movesInRound {
			l.results = append(l.results, l.game.Try(l.anyMove()))
			for range l.random.IntN(5) {
				l.tick(true)
			}
		}
		if round%10 == 5 {
			l.reconnect()
		}
		l.settle()
		if diff := cmp.Diff(l.serverTally(), l.clientTally()); diff != "" {
			t.Fatalf("after round %d (-server +client):\n%s", round, diff)
		}
		for _, r := range l.results {
			outcomes[r.Err]++
		}
		l.results = nil
	}
	t.Logf("%d done, %d unanswered, %d cut off", outcomes[nil], outcomes[play.NoAnswer], outcomes[play.CutOff])
	if outcomes[nil] < 1000 || outcomes[play.NoAnswer] == 0 || outcomes[play.CutOff] == 0 {
		t.Errorf("too little was tried: %v", outcomes)
	}
}
