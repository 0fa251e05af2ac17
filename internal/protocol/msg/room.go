package msg

// RoomType is the purpose of a Turbine chat room.
type RoomType uint32

// The kinds of room.
const (
	RoomAllegiance RoomType = 1
	RoomGeneral    RoomType = 2
	RoomTrade      RoomType = 3
	RoomLFG        RoomType = 4
	RoomRoleplay   RoomType = 5
	RoomSociety    RoomType = 6
	RoomOlthoi     RoomType = 10
)

// ChatRooms gives the ids of the player's rooms; zero is none.
type ChatRooms struct {
	Allegiance, General, Trade, LFG, Roleplay, Olthoi, Society uint32
	Societies                                                  [3]uint32
}

func (m *ChatRooms) code(c *codec) {
	c.u32s(&m.Allegiance, &m.General, &m.Trade, &m.LFG, &m.Roleplay, &m.Olthoi, &m.Society,
		&m.Societies[0], &m.Societies[1], &m.Societies[2])
}

// The kinds of Turbine chat message.
const (
	RoomLine    = 1
	roomRequest = 3
	RoomReceipt = 5
)

// roomTailBytes is the length of the four words that follow a room's text.
const roomTailBytes = 16

// RoomMessage is a line said in a room, or the receipt for a [RoomRequest].
type RoomMessage struct {
	Kind    uint32 // RoomLine or RoomReceipt
	Context uint32 // of the request, in a receipt
	Room    uint32
	Type    RoomType
	Said
}

func (m *RoomMessage) code(c *codec) {
	const method, source = 1, 0x000B00B5
	const excess = 8 // ACE overstates both sizes
	c.sized(excess, func(uint32) {
		c.u32(&m.Kind)
		c.fixed(method, 1, source, 1, source, 0)
		c.sized(excess, func(uint32) { m.codePayload(c) })
	})
}

func (m *RoomMessage) codePayload(c *codec) {
	switch m.Kind {
	case RoomLine:
		c.u32(&m.Room)
		c.wstr(&m.Sender)
		c.wideLength(m.Text) // ACE loses its high byte, so the text is measured from the end
		c.wideText(&m.Text, (c.left()-roomTailBytes)/2)
		codeRoomTail(c, &m.SenderGUID, &m.Type)
	case RoomReceipt:
		c.u32(&m.Context)
		c.fixed(2, 2, 0)
	default:
		c.failf("chat room message kind %d", m.Kind)
	}
}

// RoomRequest says something in a room.
type RoomRequest struct {
	Context, Room uint32
	Type          RoomType
	Text          string
	Sender        GUID
}

func (m *RoomRequest) code(c *codec) {
	const method = 2
	c.sized(0, func(uint32) {
		c.fixed(roomRequest, method, 1, 0, 0, 0, 0)
		c.sized(0, func(uint32) {
			c.u32(&m.Context)
			c.fixed(2, 2)
			c.u32(&m.Room)
			c.wstr(&m.Text)
			codeRoomTail(c, &m.Sender, &m.Type)
		})
	})
}

func codeRoomTail(c *codec, sender *GUID, room *RoomType) {
	c.fixed(roomTailBytes - 4)
	c.guid(sender)
	c.fixed(0)
	c.u32((*uint32)(room))
}

var roomKinds = []kind{
	define[RoomMessage](fromServer, 0xF7DE, queueLogin),
	define[RoomRequest](fromClient, 0xF7DE, queueLogin),
	event[ChatRooms](0x0295),
}
