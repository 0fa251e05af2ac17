package msg

import "reflect"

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

func kindOf(m Message) kind { return kindByType[reflect.TypeOf(m)] }

func index(kinds []kind) (map[tag]kind, map[reflect.Type]kind) {
	byTag, byType := map[tag]kind{}, map[reflect.Type]kind{}
	for _, k := range kinds {
		byTag[k.tag] = k
		byType[reflect.TypeOf(k.make())] = k
	}
	return byTag, byType
}

var kindByTag, kindByType = index([]kind{
	define[DDDInterrogation](fromServer, 0xF7E5, queueDDD),
	define[DDDEnd](fromServer, 0xF7EA, queueDDD),
	define[DDDBegin](fromServer, 0xF7E7, queueDDD),
	define[DDDData](fromServer, 0xF7E2, queueDDD),
	define[DDDError](fromServer, 0xF7E4, queueDDD),

	define[DDDResponse](fromClient, 0xF7E6, queueDDD),
	define[DDDFinished](fromClient, 0xF7EA, queueDDD),
	define[DDDRequest](fromClient, 0xF7E3, queueDDD),

	define[CharacterList](fromServer, 0xF658, queueUI),
	define[ServerName](fromServer, 0xF7E1, queueUI),
	define[CreateResponse](fromServer, 0xF643, queueUI),
	define[CharacterDeleted](fromServer, 0xF655, queueUI),
	define[EnterReady](fromServer, 0xF7DF, queueUI),
	define[LoggedOff](fromServer, 0xF653, queueUI),
	define[CharacterError](fromServer, 0xF659, queueUI),
	define[AccountBoot](fromServer, 0xF7DC, queueUI),
	define[AccountBanned](fromServer, 0xF7C1, queueUI),
	define[Event](fromServer, 0xF7B0, queueUI),
	define[CurrentVital](fromServer, 0x02E9, queueUI),
	define[WholeVital](fromServer, 0x02E7, queueUI),
	define[AttributeUpdate](fromServer, 0x02E3, queueUI),
	define[SkillUpdate](fromServer, 0x02DD, queueUI),
	define[OwnInt](fromServer, 0x02CD, queueUI),
	define[ObjectInt](fromServer, 0x02CE, queueUI),
	define[OwnInt64](fromServer, 0x02CF, queueUI),
	define[ObjectInt64](fromServer, 0x02D0, queueUI),
	define[OwnBool](fromServer, 0x02D1, queueUI),
	define[ObjectBool](fromServer, 0x02D2, queueUI),
	define[OwnFloat](fromServer, 0x02D3, queueUI),
	define[ObjectFloat](fromServer, 0x02D4, queueUI),
	define[OwnString](fromServer, 0x02D5, queueUI),
	define[ObjectString](fromServer, 0x02D6, queueUI),
	define[OwnDataID](fromServer, 0x02D7, queueUI),
	define[ObjectDataID](fromServer, 0x02D8, queueUI),
	define[OwnGUID](fromServer, 0x02D9, queueUI),
	define[ObjectGUID](fromServer, 0x02DA, queueUI),
	define[OwnPosition](fromServer, 0x02DB, queueUI),
	define[ObjectPosition](fromServer, 0x02DC, queueUI),
	define[Speech](fromServer, 0x02BB, queueUI),
	define[RangedSpeech](fromServer, 0x02BC, queueUI),
	define[Emote](fromServer, 0x01E0, queueUI),
	define[PoseEmote](fromServer, 0x01E2, queueUI),
	define[SystemText](fromServer, 0xF7E0, queueUI),
	define[DeathNotice](fromServer, 0x019E, queueUI),

	define[RoomMessage](fromServer, 0xF7DE, queueLogin),

	define[CreateCharacter](fromClient, 0xF656, queueLogin),
	define[DeleteCharacter](fromClient, 0xF655, queueLogin),
	define[RestoreCharacter](fromClient, 0xF7D9, queueLogin),
	define[EnterRequest](fromClient, 0xF7C8, queueLogin),
	define[EnterWorld](fromClient, 0xF657, queueLogin),
	define[LogOff](fromClient, 0xF653, queueLogin),
	define[RoomRequest](fromClient, 0xF7DE, queueLogin),

	define[CreateObject](fromServer, 0xF745, queueWorld),
	define[UpdateObject](fromServer, 0xF7DB, queueWorld),
	define[PlayerCreate](fromServer, 0xF746, queueWorld),
	define[DeleteObject](fromServer, 0xF747, queueWorld),
	define[UpdatePosition](fromServer, 0xF748, queueWorld),
	define[Movement](fromServer, 0xF74C, queueWorld),
	define[VectorUpdate](fromServer, 0xF74E, queueWorld),
	define[SetState](fromServer, 0xF74B, queueWorld),
	define[PlayerTeleport](fromServer, 0xF751, queueWorld),
	define[ObjDescEvent](fromServer, 0xF625, queueWorld),
	define[ParentEvent](fromServer, 0xF749, queueWorld),
	define[PickupEvent](fromServer, 0xF74A, queueWorld),
	define[Sound](fromServer, 0xF750, queueWorld),
	define[PlayEffect](fromServer, 0xF755, queueWorld),
	define[PlayScript](fromServer, 0xF754, queueWorld),

	define[DescribeObject](fromClient, 0xF6EA, queueControl),

	define[Action](fromClient, 0xF7B1, queueAction),

	define[PlayerDescription](inEvent, 0x0013, queueUI),
	define[Titles](inEvent, 0x0029, queueUI),
	define[Friends](inEvent, 0x0021, queueUI),
	define[Tell](inEvent, 0x02BD, queueUI),
	define[ChannelLine](inEvent, 0x0147, queueUI),
	define[PopUp](inEvent, 0x0004, queueUI),
	define[Notice](inEvent, 0x02EB, queueUI),
	define[Failure](inEvent, 0x028A, queueUI),
	define[FailureText](inEvent, 0x028B, queueUI),
	define[ChatRooms](inEvent, 0x0295, queueUI),
	define[UseDone](inEvent, 0x01C7, queueUI),
	define[Appraisal](inEvent, 0x00C9, queueUI),
	define[Question](inEvent, 0x0274, queueUI),
	define[QuestionEnded](inEvent, 0x0276, queueUI),
	define[Pong](inEvent, 0x01EA, queueUI),
	define[HealthFraction](inEvent, 0x01C0, queueUI),
	define[Contents](inEvent, 0x0196, queueUI),
	define[Contained](inEvent, 0x0022, queueUI),
	define[Wielded](inEvent, 0x0023, queueUI),
	define[MoveRefused](inEvent, 0x00A0, queueUI),
	define[Enchanted](inEvent, 0x02C2, queueUI),
	define[EnchantedMany](inEvent, 0x02C4, queueUI),
	define[EnchantmentEnded](inEvent, 0x02C3, queueUI),
	define[EnchantmentsEnded](inEvent, 0x02C5, queueUI),
	define[Dispelled](inEvent, 0x02C7, queueUI),
	define[DispelledMany](inEvent, 0x02C8, queueUI),
	define[Purged](inEvent, 0x02C6, queueUI),
	define[HarmPurged](inEvent, 0x0312, queueUI),

	define[LoginComplete](inAction, 0x00A1, queueAction),
	define[MoveToState](inAction, 0xF61C, queueAction),
	define[AutonomousPosition](inAction, 0xF753, queueAction),
	define[Jump](inAction, 0xF61B, queueAction),
	define[Talk](inAction, 0x0015, queueAction),
	define[TellName](inAction, 0x005D, queueAction),
	define[TellGUID](inAction, 0x0032, queueAction),
	define[Act](inAction, 0x01DF, queueAction),
	define[Pose](inAction, 0x01E1, queueAction),
	define[TalkOnChannel](inAction, 0x0147, queueAction),
	define[Use](inAction, 0x0036, queueAction),
	define[UseOn](inAction, 0x0035, queueAction),
	define[Identify](inAction, 0x00C8, queueAction),
	define[Answer](inAction, 0x0275, queueAction),
	define[RecallToLifestone](inAction, 0x0063, queueAction),
	define[Ping](inAction, 0x01E9, queueAction),
	define[PutInContainer](inAction, 0x0019, queueAction),
	define[Wield](inAction, 0x001A, queueAction),
})
