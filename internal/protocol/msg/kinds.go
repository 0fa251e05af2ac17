package msg

import (
	"reflect"
	"slices"
)

// A space is a set of type numbers: the same number may name a message in each.
type space string

const (
	fromServer space = "server opcode"
	fromClient space = "client opcode"
	inEvent    space = "game event"
	inAction   space = "game action"
)

// Fragment queues.
const (
	queueControl = 2
	queueAction  = 3
	queueLogin   = 4
	queueDDD     = 5
	queueUI      = 9
	queueWorld   = 10
)

type tag struct {
	space  space
	number uint32
}

// A kind ties a message type to its number and its queue.
type kind struct {
	tag
	queue uint16
	name  string
	make  func() Message
}

func define[T any, P record[T]](in space, number uint32, queue uint16) kind {
	return kind{tag{in, number}, queue, reflect.TypeFor[T]().Name(), func() Message { return P(new(T)) }}
}

func event[T any, P record[T]](number uint32) kind { return define[T, P](inEvent, number, queueUI) }

func action[T any, P record[T]](number uint32) kind {
	return define[T, P](inAction, number, queueAction)
}

func kindOf(m Message) kind { return kindByType[reflect.TypeOf(m)] }

func index(kinds []kind) (map[tag]kind, map[reflect.Type]kind) {
	byTag, byType := map[tag]kind{}, map[reflect.Type]kind{}
	for _, k := range kinds {
		byTag[k.tag] = k
		byType[reflect.TypeOf(k.make())] = k
	}
	return byTag, byType
}

var kindByTag, kindByType = index(allKinds)

// allKinds has a line for each feature.
var allKinds = slices.Concat(
	actionKinds,
	allegianceKinds,
	appraisalKinds,
	awayKinds,
	bookKinds,
	characterKinds,
	chatKinds,
	combatKinds,
	confirmKinds,
	contractKinds,
	corpseKinds,
	craftKinds,
	dddKinds,
	enchantmentKinds,
	envelopeKinds,
	fellowshipKinds,
	friendsKinds,
	houseKinds,
	inventoryKinds,
	lobbyKinds,
	magicKinds,
	movementKinds,
	objectKinds,
	officerKinds,
	optionsKinds,
	playerKinds,
	propertyKinds,
	roomKinds,
	squelchKinds,
	tradeKinds,
	travelKinds,
	useKinds,
	vendorKinds,
)
