package sandbox

import (
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

func newProperties() msg.Properties {
	return msg.Properties{
		Ints: map[uint32]int32{}, Int64s: map[uint32]int64{}, Bools: map[uint32]bool{}, Floats: map[uint32]float64{},
		Strings: map[uint32]string{}, DataIDs: map[uint32]uint32{}, GUIDs: map[uint32]msg.GUID{}, Positions: map[uint32]land.Position{},
	}
}

// A table is a set of keys whose updates are stamped.
type table uint8

const (
	intTable table = iota
	int64Table
	boolTable
	floatTable
	stringTable
	dataIDTable
	guidTable
	positionTable
	attributeTable
	vitalTable
	skillTable
)

type stamped struct {
	table table
	key   uint32
}

// ownKey returns the head of the next update of one of an object's keys.
func (o *object) ownKey(t table, key uint32) msg.OwnKey {
	if o.stamps == nil {
		o.stamps = map[stamped]uint8{}
	}
	stamp := o.stamps[stamped{t, key}]
	o.stamps[stamped{t, key}]++
	return msg.OwnKey{Stamp: stamp, Key: key}
}

// objectKey is ownKey for an update that names its object.
func (o *object) objectKey(t table, key uint32) msg.ObjectKey {
	return msg.ObjectKey{Stamp: o.ownKey(t, key).Stamp, GUID: o.GUID, Key: key}
}

// Each of these sets a property of the player's character, and tells the player.

func (p *player) setInt(key prop.Int, value int32) {
	p.props.Ints[uint32(key)] = value
	p.send(&msg.OwnInt{OwnKey: p.ownKey(intTable, uint32(key)), Value: value})
}

func (p *player) setInt64(key prop.Int64, value int64) {
	p.props.Int64s[uint32(key)] = value
	p.send(&msg.OwnInt64{OwnKey: p.ownKey(int64Table, uint32(key)), Value: value})
}

func (p *player) setBool(key prop.Bool, value bool) {
	p.props.Bools[uint32(key)] = value
	p.send(&msg.OwnBool{OwnKey: p.ownKey(boolTable, uint32(key)), Value: value})
}

func (p *player) setGUID(key prop.GUID, value msg.GUID) {
	p.props.GUIDs[uint32(key)] = value
	p.send(&msg.OwnGUID{OwnKey: p.ownKey(guidTable, uint32(key)), Value: value})
}

// Each of these sets a property of any object, and returns the update to send or broadcast.

func (o *object) updateInt(key prop.Int, value int32) msg.Message {
	o.props.Ints[uint32(key)] = value
	return &msg.ObjectInt{ObjectKey: o.objectKey(intTable, uint32(key)), Value: value}
}

func (o *object) updateGUID(key prop.GUID, value msg.GUID) msg.Message {
	o.props.GUIDs[uint32(key)] = value
	return &msg.ObjectGUID{ObjectKey: o.objectKey(guidTable, uint32(key)), Value: value}
}
