package msg

import "acdream/internal/outdoors/land"

// OwnKey names a property of the player's character. Its stamp is counted for
// each property alone.
type OwnKey struct {
	Stamp uint8
	Key   uint32
}

func (m *OwnKey) head(c *codec) *codec {
	c.u8(&m.Stamp)
	c.u32(&m.Key)
	return c
}

// ObjectKey names a property of any object.
type ObjectKey struct {
	Stamp uint8
	GUID  GUID
	Key   uint32
}

func (m *ObjectKey) head(c *codec) *codec {
	c.u8(&m.Stamp)
	c.guid(&m.GUID)
	c.u32(&m.Key)
	return c
}

// Each of these sets one property, of the player's character or of any object.
type (
	// OwnInt sets an integer property.
	OwnInt struct {
		OwnKey
		Value int32
	}
	// OwnInt64 sets a 64-bit integer property.
	OwnInt64 struct {
		OwnKey
		Value int64
	}
	// OwnBool sets a boolean property.
	OwnBool struct {
		OwnKey
		Value bool
	}
	// OwnFloat sets a floating-point property.
	OwnFloat struct {
		OwnKey
		Value float64
	}
	// OwnDataID sets a dat id property.
	OwnDataID struct {
		OwnKey
		Value uint32
	}
	// OwnGUID sets a guid property.
	OwnGUID struct {
		OwnKey
		Value GUID
	}
	// OwnPosition sets a position property.
	OwnPosition struct {
		OwnKey
		Value land.Position
	}
	// OwnString sets a text property.
	OwnString struct {
		OwnKey
		Value string
	}
	// ObjectInt sets an integer property.
	ObjectInt struct {
		ObjectKey
		Value int32
	}
	// ObjectInt64 sets a 64-bit integer property.
	ObjectInt64 struct {
		ObjectKey
		Value int64
	}
	// ObjectBool sets a boolean property.
	ObjectBool struct {
		ObjectKey
		Value bool
	}
	// ObjectFloat sets a floating-point property.
	ObjectFloat struct {
		ObjectKey
		Value float64
	}
	// ObjectDataID sets a dat id property.
	ObjectDataID struct {
		ObjectKey
		Value uint32
	}
	// ObjectGUID sets a guid property.
	ObjectGUID struct {
		ObjectKey
		Value GUID
	}
	// ObjectPosition sets a position property.
	ObjectPosition struct {
		ObjectKey
		Value land.Position
	}
	// ObjectString sets a text property.
	ObjectString struct {
		ObjectKey
		Value string
	}
)

func (m *OwnInt) code(c *codec)         { m.head(c).i32(&m.Value) }
func (m *OwnInt64) code(c *codec)       { m.head(c).i64(&m.Value) }
func (m *OwnBool) code(c *codec)        { m.head(c).bool32(&m.Value) }
func (m *OwnFloat) code(c *codec)       { m.head(c).f64(&m.Value) }
func (m *OwnDataID) code(c *codec)      { m.head(c).u32(&m.Value) }
func (m *OwnGUID) code(c *codec)        { m.head(c).guid(&m.Value) }
func (m *OwnPosition) code(c *codec)    { m.head(c).pos(&m.Value) }
func (m *ObjectInt) code(c *codec)      { m.head(c).i32(&m.Value) }
func (m *ObjectInt64) code(c *codec)    { m.head(c).i64(&m.Value) }
func (m *ObjectBool) code(c *codec)     { m.head(c).bool32(&m.Value) }
func (m *ObjectFloat) code(c *codec)    { m.head(c).f64(&m.Value) }
func (m *ObjectDataID) code(c *codec)   { m.head(c).u32(&m.Value) }
func (m *ObjectGUID) code(c *codec)     { m.head(c).guid(&m.Value) }
func (m *ObjectPosition) code(c *codec) { m.head(c).pos(&m.Value) }

func (m *OwnString) code(c *codec) {
	m.head(c).align()
	c.str(&m.Value)
}

// Alone of its kind, this message has the key before the guid.
func (m *ObjectString) code(c *codec) {
	c.u8(&m.Stamp)
	c.u32(&m.Key)
	c.guid(&m.GUID)
	c.align()
	c.str(&m.Value)
}

var propertyKinds = []kind{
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
}
