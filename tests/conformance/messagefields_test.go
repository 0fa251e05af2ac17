package conformance

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/msg"
)

var allFields = cmp.Exporter(func(reflect.Type) bool { return true })

// messageFieldPaths says where a field of the vectors may be in our messages,
// if not under its own name. The first path that a message has is taken.
var messageFieldPaths = map[string]string{
	"subPalettes": "Dyes", "classId": "Class", "descFlags": "Traits", "containerCapacity": "PackCapacity",
	"usable": "Usability", "structure": "UsesLeft", "maxStructure": "MaxUses", "validLocations": "ValidSlots",
	"wieldedLocation": "Slot", "priority": "Coverage", "restrictions": "HouseAccess", "cooldownDuration": "CooldownSeconds",
	"movement": "Data", "motionFlags": "Options", "actions": "Gestures", "paramFlags": "Order.Bits",
	"cell": "Order.Cell", "origin": "Order.Origin", "speed": "Order.Speed", "heading": "Order.Heading",
	"minDistance": "Order.MinDistance", "runRate": "Order.RunRate", "quatWXYZ": "Rotation",
	"movementStamp": "Stamp", "positionStamp": "Stamp Position", "vectorStamp": "Stamp", "stateStamp": "Stamp",
	"visualStamp": "Stamp", "childPositionStamp": "ChildPosition", "eventSequence": "Sequence", "actionSequence": "Sequence",
	"instanceIds": "GUIDs", "options1": "Options.Options1", "options2": "Options.Options2", "spellBars": "Options.SpellBars",
	"gameplayOptionsLength": "Options.Windows", "max": "Limit", "chatType": "Type", "targetGuid": "Target",
	"vital": "Key", "attribute": "Key", "values": "Value", "current": "Value", "spells": "Layers", "count": "Friends",
	"start": "StartSeconds", "duration": "DurationSeconds", "modType": "Modifies",
	"modKey": "Key", "modValue": "Value", "containerType": "Kind", "location": "Slot",
}

// messageFaults lists where a message differs from a vector's fields.
func messageFaults(m msg.Message, fields map[string]any) []string {
	return compareField("", fields, reflect.ValueOf(m), reflect.ValueOf(msg.Body(m)))
}

// compareField compares JSON with a value. An object's key that the value
// lacks is sought in other, which holds the rest of the same record.
func compareField(path string, want any, got, other reflect.Value) (faults []string) {
	got = reflect.Indirect(got)
	switch want := want.(type) {
	case map[string]any:
		for key, value := range want {
			field := findField(got, key)
			if !field.IsValid() {
				field = findField(reflect.Indirect(other), key)
			}
			if !field.IsValid() {
				faults = append(faults, path+"."+key+" is missing")
				continue
			}
			faults = append(faults, compareField(path+"."+key, value, field, got)...)
		}
	case []any:
		items := fieldItems(got)
		if len(items) != len(want) {
			return []string{fmt.Sprintf("%s has %d items, want %d", path, len(items), len(want))}
		}
		for i := range want {
			faults = append(faults, compareField(fmt.Sprintf("%s[%d]", path, i), want[i], items[i], got)...)
		}
	default:
		if !sameScalar(want, got) {
			faults = append(faults, fmt.Sprintf("%s is %v, want %v", path, got, want))
		}
	}
	return faults
}

func findField(v reflect.Value, key string) reflect.Value {
	if n, err := strconv.ParseUint(key, 10, 32); err == nil && v.Kind() == reflect.Map {
		return v.MapIndex(reflect.ValueOf(uint32(n)))
	}
	if key == "rooms" && v.Type() == reflect.TypeFor[msg.ChatRooms]() {
		return v
	}
	for path := range strings.FieldsSeq(key + " " + messageFieldPaths[key]) {
		if field := fieldAt(v, path); field.IsValid() {
			return field
		}
	}
	return reflect.Value{}
}

func fieldAt(v reflect.Value, path string) reflect.Value {
	for name := range strings.SplitSeq(path, ".") {
		if v.Kind() != reflect.Struct {
			return reflect.Value{}
		}
		v = v.FieldByNameFunc(func(s string) bool { return strings.EqualFold(s, name) })
	}
	return v
}

// fieldItems returns a value as the vectors list it.
func fieldItems(v reflect.Value) (items []reflect.Value) {
	switch x := v.Interface().(type) {
	case msg.Skill:
		v = reflect.ValueOf([]uint32{uint32(x.Ranks), x.State, x.Experience, x.Bonus})
	case map[uint32]float32:
		v = reflect.ValueOf(slices.Sorted(maps.Keys(x)))
	case msg.Enchantments:
		all := slices.Concat(x.Multiplying, x.Adding, x.Cooldowns)
		if x.Vitae != nil {
			all = append(all, *x.Vitae)
		}
		v = reflect.ValueOf(all)
	}
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for _, item := range v.Seq2() {
			items = append(items, item)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			items = append(items, fieldItems(field)...)
		}
	default:
		items = append(items, v)
	}
	return items
}

func sameScalar(want any, got reflect.Value) bool {
	if layer, ok := got.Interface().(msg.Layer); ok {
		return want == float64(layer.Layer)
	}
	switch {
	case got.Kind() == reflect.Slice:
		return want == float64(got.Len())
	case got.Kind() == reflect.Float32:
		number, ok := want.(float64)
		return ok && float32(number) == float32(got.Float())
	case got.CanConvert(reflect.TypeFor[float64]()):
		return want == got.Convert(reflect.TypeFor[float64]()).Float()
	}
	return want == got.Interface()
}
