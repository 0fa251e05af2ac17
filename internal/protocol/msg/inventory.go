package msg

// Carried is a thing in a container. Its kind is 0 item, 1 pack or 2 focus.
type Carried struct {
	GUID GUID
	Kind uint32
}

func (m *Carried) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Kind)
}

// Equipment is an item and the slot that it takes.
type Equipment struct {
	GUID GUID
	Slot uint32
}

func (m *Equipment) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Slot)
}

// Worn is a thing that the character has equipped.
type Worn struct {
	Equipment
	Coverage uint32
}

func (m *Worn) code(c *codec) {
	m.Equipment.code(c)
	c.u32(&m.Coverage)
}

// Wield asks to equip an item.
type Wield struct{ Equipment }

// Wielded answers [Wield].
type Wielded struct{ Equipment }

// Contents lists what a container holds.
type Contents struct {
	GUID  GUID
	Items []Carried
}

func (m *Contents) code(c *codec) {
	c.guid(&m.GUID)
	records(c, &m.Items)
}

// PutInContainer asks to pick an item up, or to move it.
type PutInContainer struct {
	GUID, Container GUID
	Slot            uint32
}

func (m *PutInContainer) code(c *codec) {
	c.guid(&m.GUID)
	c.guid(&m.Container)
	c.u32(&m.Slot)
}

// Contained answers [PutInContainer].
type Contained struct {
	PutInContainer
	Kind uint32
}

func (m *Contained) code(c *codec) {
	m.PutInContainer.code(c)
	c.u32(&m.Kind)
}

// MoveRefused says that an item stays where it is.
type MoveRefused struct {
	GUID GUID
	Code uint32
}

func (m *MoveRefused) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Code)
}

// Drop asks to put an item on the ground.
type Drop struct{ GUID GUID }

func (m *Drop) code(c *codec) { c.guid(&m.GUID) }

// Dropped answers [Drop].
type Dropped struct{ GUID GUID }

func (m *Dropped) code(c *codec) { c.guid(&m.GUID) }

// Merge asks to move some or all of one stack onto another.
type Merge struct {
	From   GUID
	To     GUID
	Amount int32
}

func (m *Merge) code(c *codec) {
	c.guid(&m.From)
	c.guid(&m.To)
	c.i32(&m.Amount)
}

// SplitToContainer asks to make a new stack in a container.
type SplitToContainer struct {
	GUID      GUID
	Container GUID
	Slot      int32
	Amount    int32
}

func (m *SplitToContainer) code(c *codec) {
	c.guid(&m.GUID)
	c.guid(&m.Container)
	c.i32(&m.Slot)
	c.i32(&m.Amount)
}

// SplitToGround asks to drop part of a stack.
type SplitToGround struct {
	GUID   GUID
	Amount int32
}

func (m *SplitToGround) code(c *codec) {
	c.guid(&m.GUID)
	c.i32(&m.Amount)
}

// SplitToWield asks to equip part of a stack.
type SplitToWield struct {
	GUID   GUID
	Slot   uint32
	Amount int32
}

func (m *SplitToWield) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Slot)
	c.i32(&m.Amount)
}

// Give asks to hand some or all of a stack to a creature.
type Give struct {
	Target GUID
	GUID   GUID
	Amount int32
}

func (m *Give) code(c *codec) {
	c.guid(&m.Target)
	c.guid(&m.GUID)
	c.i32(&m.Amount)
}

// Inscribe writes on an item. An empty text erases. There is no reply.
type Inscribe struct {
	GUID GUID
	Text string
}

func (m *Inscribe) code(c *codec) {
	c.guid(&m.GUID)
	c.str(&m.Text)
}

// StopViewing asks to close a chest or a corpse.
type StopViewing struct{ GUID GUID }

func (m *StopViewing) code(c *codec) { c.guid(&m.GUID) }

// ContainerClosed says that a chest or a corpse is closed. Its items get no
// [DeleteObject].
type ContainerClosed struct{ GUID GUID }

func (m *ContainerClosed) code(c *codec) { c.guid(&m.GUID) }

// QueryMana subscribes to an item's [ItemMana]. A guid of zero ends that.
type QueryMana struct{ GUID GUID }

func (m *QueryMana) code(c *codec) { c.guid(&m.GUID) }

// ItemMana says how full of mana an item is.
type ItemMana struct {
	GUID     GUID
	Fraction float32
	HasMana  bool
}

func (m *ItemMana) code(c *codec) {
	c.guid(&m.GUID)
	c.f32(&m.Fraction)
	c.bool32(&m.HasMana)
}

// ItemRemoved says that an item is gone. No [DeleteObject] need follow.
type ItemRemoved struct{ GUID GUID }

func (m *ItemRemoved) code(c *codec) { c.guid(&m.GUID) }

// SetStackSize changes a stack.
type SetStackSize struct {
	Stamp uint8 // that of the item's prop.StackSize
	GUID  GUID
	Size  uint32
	Value uint32 // of the whole stack
}

func (m *SetStackSize) code(c *codec) {
	c.u8(&m.Stamp)
	c.guid(&m.GUID)
	c.u32(&m.Size)
	c.u32(&m.Value)
}

var inventoryKinds = []kind{
	action[PutInContainer](0x0019),
	action[Wield](0x001A),
	action[Drop](0x001B),
	action[Merge](0x0054),
	action[SplitToContainer](0x0055),
	action[SplitToGround](0x0056),
	action[SplitToWield](0x019B),
	action[Give](0x00CD),
	action[Inscribe](0x00BF),
	action[StopViewing](0x0195),
	action[QueryMana](0x0263),
	define[ItemRemoved](fromServer, 0x0024, queueUI),
	define[SetStackSize](fromServer, 0x0197, queueUI),
	event[Contents](0x0196),
	event[Contained](0x0022),
	event[Wielded](0x0023),
	event[MoveRefused](0x00A0),
	event[Dropped](0x019A),
	event[ContainerClosed](0x0052),
	event[ItemMana](0x0264),
}
