package object

import (
	"math"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
)

// handleItem takes the messages that change an item's description or owner. They
// carry no instance, and travel in a queue that overtakes the item's CreateObject.
func (s *Store) handleItem(m msg.Message) {
	switch m := m.(type) {
	case *msg.Contained:
		s.setOwner(m.GUID, m.Container)
	case *msg.Wielded:
		s.setOwner(m.GUID, s.self)
	case *msg.ItemRemoved:
		s.Forget(m.GUID)
	case *msg.SetStackSize:
		s.amend(m, m.GUID, func(o *Object) {
			resize(&o.Desc, m.Size)
			o.Desc.Value = m.Value
		})
	case *msg.ObjectInt:
		if set := intSetters[prop.Int(m.Key)]; set != nil {
			s.amend(m, m.GUID, func(o *Object) { set(&o.Desc, uint32(max(m.Value, 0))) })
		}
	case *msg.ObjectDataID:
		if set := iconSetters[prop.DataID(m.Key)]; set != nil {
			s.amend(m, m.GUID, func(o *Object) { set(&o.Desc, m.Value) })
		}
	case *msg.ObjectBool:
		if prop.Bool(m.Key) == prop.Retained {
			s.amend(m, m.GUID, func(o *Object) { setTrait(&o.Desc, msg.Retained, m.Value) })
		}
	case *msg.ObjectString:
		if prop.String(m.Key) == prop.Name {
			s.amend(m, m.GUID, func(o *Object) {
				o.Desc.Name = m.Value
				o.Name = safetext.Name(m.Value)
			})
		}
	}
}

var intSetters = map[prop.Int]func(*msg.WeenieDesc, uint32){
	prop.StackSize: resize,
	prop.Value:     func(d *msg.WeenieDesc, n uint32) { d.Value = n },
	prop.Burden:    func(d *msg.WeenieDesc, n uint32) { d.Burden = clamp16(uint64(n)) },
	prop.UsesLeft:  func(d *msg.WeenieDesc, n uint32) { d.UsesLeft = clamp16(uint64(n)) },
	prop.MaxUses:   func(d *msg.WeenieDesc, n uint32) { d.MaxUses = clamp16(uint64(n)) },
	prop.UIEffects: func(d *msg.WeenieDesc, n uint32) { d.UIEffects = n },
	prop.Usability: func(d *msg.WeenieDesc, n uint32) { d.Usability = n },
}

var iconSetters = map[prop.DataID]func(*msg.WeenieDesc, uint32){
	prop.Icon:         func(d *msg.WeenieDesc, id uint32) { d.Icon = id },
	prop.IconOverlay:  func(d *msg.WeenieDesc, id uint32) { d.IconOverlay = id },
	prop.IconUnderlay: func(d *msg.WeenieDesc, id uint32) { d.IconUnderlay = id },
}

func (s *Store) setOwner(guid, owner msg.GUID) {
	if o := s.objects[guid]; o != nil {
		o.Owner = owner
	}
}

func (s *Store) amend(m msg.Message, guid msg.GUID, change func(*Object)) {
	o := s.objects[guid]
	if o == nil {
		s.keepEarly(guid, m)
		return
	}
	change(o)
	s.tell(o, Amended)
}

// resize also scales the burden, which a server does not send again.
func resize(d *msg.WeenieDesc, size uint32) {
	d.Burden = clamp16(uint64(d.Burden) * uint64(size) / uint64(max(d.StackSize, 1)))
	d.StackSize = clamp16(uint64(size))
}

func setTrait(d *msg.WeenieDesc, trait msg.Traits, on bool) {
	d.Traits &^= trait
	if on {
		d.Traits |= trait
	}
}

func clamp16(n uint64) uint16 { return uint16(min(n, math.MaxUint16)) }
