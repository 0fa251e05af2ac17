package sandbox

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	classHeartstone = 991000
	skulkersToKill  = 3
	// greetingTime is from a new character's login until the guide hails it.
	greetingTime = 4 * time.Second
	// elbowRoomM is the least that a new character is put from anybody else.
	elbowRoomM = 1.2
)

// questStage is how far a character is with the guide's errand.
type questStage uint8

const (
	stranger questStage = iota
	arming
	hunting
	delving
	finished
)

// reminders are what the guide says to a character that has not finished its stage.
var reminders = [...]string{
	arming: "You will need a good weapon in your hand. Sedor, up the street, sells swords, and bows and arrows; " +
		"a wand will do, if you have spells. Wield one from your pack, and talk to me again.",
	hunting: "Drudges skulk in the fields south of town. Kill three (double-click one to attack), and search their corpses. " +
		"Keep away from the armoredillo beyond them! Then come and tell me.",
	delving: "They come from the warren, by the portal in those fields. Its Warden waits at the far end: " +
		"go south, east, south and west. Bring me its heartstone. Spend your experience first, and rest between fights.",
	finished: "The town sleeps well, thanks to you. If you want more, there are wolves at Fort Tethana, and a golem in the great dungeon.",
}

// quest is the errand that makes the sandbox a game, and the guide who gives it.
type quest struct {
	noHooks
	guide    *object // nil if the scene has none
	progress kept[progress]
}

type progress struct {
	stage questStage
	kills int
}

func (q *quest) populate(r *realm) {
	if r.scene.QuestGiver.Cell == 0 {
		return
	}
	q.guide = newPerson(r.newGUID(), "Wynn the Guide", r.scene.QuestGiver)
	q.guide.setReach(3)
	q.guide.props.Strings[uint32(prop.Profession)] = "Guide"
	q.guide.props.Strings[uint32(prop.LongDescription)] = "Has work for anybody who is new in town."
	r.add(q.guide)
}

func (*quest) create(r *realm, class uint32, at land.Position) *object {
	if class != classHeartstone {
		return nil
	}
	o := r.newItemOf(class, itemClass{name: "Warden's Heartstone", itemType: prop.ItemGem, setup: cast.Gem, burden: 20})
	o.props.Strings[uint32(prop.LongDescription)] = "It is still warm. Wynn the Guide will want it."
	o.layAt(at)
	return o
}

// describe brings a new character to the guide, whichever town it chose.
func (q *quest) describe(p *player, _ *msg.PlayerDescription) {
	if q.guide == nil || p.character.logins > 1 {
		return
	}
	p.Physics.Position = p.realm.roomNear(p.realm.scene.Start)
	p.character.sanctuary = p.position()
}

// roomNear returns the first place of a widening spiral that nobody stands in.
func (r *realm) roomNear(centre land.Position) land.Position {
	const tries, turnDegrees = 200, 137.5
	at := centre
	for i := range tries {
		way := mgl32.Vec3{0, elbowRoomM * float32(math.Sqrt(float64(i))), 0}
		at = centre
		at.Origin = at.Origin.Add(land.HeadingQuat(90 + turnDegrees*float32(i)).Rotate(way))
		at = r.scene.grounded(at)
		if !slices.ContainsFunc(r.objects, func(o *object) bool { return distanceM(o.position(), at) < elbowRoomM }) {
			break
		}
	}
	return at
}

// enter greets a character that a player has just made with a pop-up, as ACE does.
func (q *quest) enter(p *player) {
	if c := p.character; q.guide != nil && c.logins == 1 && c.design.Look.ID != 0 {
		p.event(&msg.PopUp{Text: "Welcome! " + q.guide.Weenie.Name + " has work for you: walk up, and press R."})
	}
	p.after(greetingTime, func() {
		if q.guide != nil && q.progress.of(p.GUID).stage == stranger && p.inRange(q.guide) {
			p.hearFrom(q.guide, "Well met, stranger! I have work for you. Double-click me to hear of it.")
		}
	})
}

func (q *quest) use(p *player, o *object) bool {
	if o != q.guide {
		return false
	}
	state := q.progress.of(p.GUID)
	held := p.wielded(prop.SlotsMainHand)
	switch {
	case state.stage == stranger:
		q.advance(p, "Drudges have been at our flocks, and I will pay to be rid of them. Take this to start with.", 0,
			p.realm.newItem(classPyreal, 400))
	case state.stage == arming && held != nil && held.Weenie.Class != classKnife:
		q.advance(p, "That will do. Drink these if it goes badly.", 300, p.realm.newItem(classHealthDrink, 3))
	case state.stage == hunting && state.kills >= skulkersToKill:
		q.advance(p, "Three fewer! Wear this: you will need it.", 2000,
			p.realm.newItem(classLeatherVest, 1), p.realm.newItem(classHealthDrink, 5))
	case state.stage == delving && p.spend(classHeartstone, 1):
		q.finish(p)
	default:
		p.hearFrom(o, reminders[state.stage])
	}
	p.useDone(notice.None)
	return true
}

// accepts implements taker.
func (q *quest) accepts(p *player, creature, item *object) func() {
	if creature != q.guide || item.Weenie.Class != classHeartstone || q.progress.of(p.GUID).stage != delving {
		return nil
	}
	return func() { q.finish(p) }
}

func (q *quest) finish(p *player) {
	q.advance(p, "The Warden's heartstone! The warren is broken, and your errand is done.", 8000,
		p.realm.newItem(classPyreal, 3000), p.realm.newItem(classRing, 1))
}

// advance ends a stage with its rewards, and tells of the next.
func (q *quest) advance(p *player, praise string, experience int64, gifts ...*object) {
	state := q.progress.of(p.GUID)
	state.stage++
	p.hearFrom(q.guide, praise)
	for _, gift := range gifts {
		if p.receive(gift) {
			p.inform(q.guide.Weenie.Name + " gives you " + gift.counted() + ".")
			continue
		}
		gift.layAt(p.position())
		p.realm.add(gift)
		p.inform("You cannot carry " + gift.counted() + ", which is now at your feet.")
	}
	if experience > 0 {
		p.inform(fmt.Sprintf("You have earned %d experience.", experience))
		p.earn(experience)
	}
	p.hearFrom(q.guide, reminders[state.stage])
}

func (q *quest) slain(p *player, o *object) {
	switch state := q.progress.of(p.GUID); {
	case q.guide == nil:
	case o.Weenie.Class == classDrudge && state.stage <= hunting && state.kills < skulkersToKill:
		state.kills++ // those killed before being asked count too
		if state.stage == hunting {
			p.inform(fmt.Sprintf("You have killed %d of %d drudges for Wynn.", state.kills, skulkersToKill))
		}
	case o.Weenie.Class == classWarden && state.stage == delving:
		p.inform("The Warden has fallen. Take its heartstone to Wynn.")
	}
}
