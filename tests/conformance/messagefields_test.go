package conformance

import (
	"encoding/hex"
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

// A messageField is a part of a message, named as "Type.Field" by the struct
// that declares it.
type messageField struct {
	reflect.Value
	name string
}

// A fieldCheck compares messages with vectors. It remembers which fields it has
// compared.
type fieldCheck struct{ checked map[string]bool }

// faults lists where a message differs from a vector's fields.
func (c fieldCheck) faults(m msg.Message, want map[string]any) []string {
	return c.compare("", want, messageField{Value: reflect.ValueOf(m)}, reflect.ValueOf(msg.Body(m)))
}

// compare compares JSON with a value. An object's key that the value lacks is
// sought in other, which holds the rest of the same record.
func (c fieldCheck) compare(path string, want any, got messageField, other reflect.Value) (faults []string) {
	got.Value = reflect.Indirect(got.Value)
	if !got.IsValid() {
		return []string{path + " is missing"}
	}
	switch want := want.(type) {
	case map[string]any:
		if got.Kind() == reflect.Map && got.Len() != len(want) {
			return []string{fmt.Sprintf("%s has %d keys, want %d", path, got.Len(), len(want))}
		}
		for key, value := range want {
			field := findField(got, key)
			if !field.IsValid() {
				field = findField(messageField{Value: reflect.Indirect(other)}, key)
			}
			if !field.IsValid() && key == "version" {
				continue // a constant of the layout
			}
			faults = append(faults, c.compare(path+"."+key, value, field, got.Value)...)
		}
	case []any:
		items := fieldItems(got)
		if len(items) != len(want) {
			return []string{fmt.Sprintf("%s has %d items, want %d", path, len(items), len(want))}
		}
		for i := range want {
			faults = append(faults, c.compare(fmt.Sprintf("%s[%d]", path, i), want[i], items[i], got.Value)...)
		}
	default:
		if !sameScalar(want, got.Value) {
			return []string{fmt.Sprintf("%s is %v, want %v", path, got.Value, want)}
		}
		c.checked[got.name] = true
	}
	if kind := got.Kind(); (kind == reflect.Slice || kind == reflect.Map) && got.Len() == 0 {
		// The vectors' lengths are random, so another set of them may leave any list empty.
		for _, name := range leafFields(got.Type(), got.name) {
			c.checked[name] = true
		}
	}
	return faults
}

func findField(v messageField, key string) messageField {
	if v.Kind() == reflect.Map {
		return messageField{mapEntry(v.Value, key), v.name}
	}
	if !v.IsValid() {
		return v
	}
	if part, ok := spreadField(v, key); ok {
		return part
	}
	for path := range strings.FieldsSeq(key + " " + messageFieldPaths[key]) {
		if field := fieldAt(v, path); field.IsValid() {
			return field
		}
	}
	return messageField{}
}

// spreadField finds the fields that the vectors group otherwise than we do.
func spreadField(v messageField, key string) (messageField, bool) {
	switch x := v.Interface().(type) {
	case msg.ChatRooms:
		return v, key == "rooms"
	case msg.Shortcut:
		return fieldAt(v, "Spell."+key), key == "spell" || key == "layer"
	case msg.SaveOptions:
		if key == "bar" {
			return messageField{reflect.ValueOf(x.SpellBars[0]), "Options.SpellBars"}, true
		}
		return fieldAt(v, "Options1"), key == "options"
	case msg.AddShortcut:
		return spreadField(fieldAt(v, "Shortcut"), key)
	case msg.CreatureProfile:
		if i := slices.Index([]string{"stamina", "mana", "maxStamina", "maxMana"}, key); i >= 0 {
			return messageField{reflect.ValueOf(x.Figures[6+i]), "CreatureProfile.Figures"}, true
		}
		return messageField{reflect.ValueOf(x.Figures[:6]), "CreatureProfile.Figures"}, key == "attributes"
	case msg.MoveToState:
		return messageField{reflect.ValueOf(contactBits(x)), "MoveToState.OnGround"}, key == "contact"
	}
	return v, false
}

func contactBits(m msg.MoveToState) (bits uint8) {
	for i, on := range []bool{m.OnGround, m.LongJump} {
		if on {
			bits |= 1 << i
		}
	}
	return bits
}

func mapEntry(table reflect.Value, key string) reflect.Value {
	if table.Type().Key().Kind() == reflect.String {
		return table.MapIndex(reflect.ValueOf(key))
	}
	n, err := strconv.ParseUint(key, 10, 32)
	if err != nil {
		return reflect.Value{}
	}
	return table.MapIndex(reflect.ValueOf(n).Convert(table.Type().Key()))
}

func fieldAt(v messageField, path string) messageField {
	for name := range strings.SplitSeq(path, ".") {
		if v.Kind() != reflect.Struct {
			return messageField{}
		}
		f, ok := v.Type().FieldByNameFunc(func(s string) bool { return strings.EqualFold(s, name) })
		if !ok {
			return messageField{}
		}
		for _, i := range f.Index {
			v = structField(v.Value, i)
		}
		if inner := fieldAt(v, name); f.Anonymous && inner.IsValid() {
			v = inner // the vectors know nothing of embedding, so Layer is Layer.Layer
		}
	}
	return v
}

func structField(v reflect.Value, i int) messageField {
	return messageField{v.Field(i), v.Type().Name() + "." + v.Type().Field(i).Name}
}

// fieldItems returns a value as the vectors list it.
func fieldItems(v messageField) (items []messageField) {
	switch x := v.Interface().(type) {
	case msg.Skill:
		return []messageField{fieldAt(v, "Ranks"), fieldAt(v, "State"), fieldAt(v, "Experience"), fieldAt(v, "Bonus")}
	case map[uint32]float32:
		v.Value = reflect.ValueOf(slices.Sorted(maps.Keys(x)))
	case msg.Enchantments:
		all := slices.Concat(x.Multiplying, x.Adding, x.Cooldowns)
		if x.Vitae != nil {
			all = append(all, *x.Vitae)
		}
		v.Value = reflect.ValueOf(all)
	}
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for _, item := range v.Seq2() {
			items = append(items, messageField{item, v.name})
		}
	case reflect.Struct:
		for i := range v.NumField() {
			items = append(items, fieldItems(structField(v.Value, i))...)
		}
	default:
		items = append(items, v)
	}
	return items
}

func sameScalar(want any, got reflect.Value) bool {
	number, isNumber := want.(float64)
	data, isBytes := got.Interface().([]byte)
	switch {
	case isBytes && !isNumber:
		return want == hex.EncodeToString(data)
	case got.Kind() == reflect.Slice:
		return want == float64(got.Len())
	case got.Kind() == reflect.Bool && isNumber:
		return got.Bool() == (number != 0)
	case got.Kind() == reflect.Float32:
		return isNumber && float32(number) == float32(got.Float())
	case got.CanConvert(reflect.TypeFor[float64]()):
		return want == got.Convert(reflect.TypeFor[float64]()).Float()
	}
	return want == got.Interface()
}

// leafFields returns the names of the fields below t that hold no struct.
func leafFields(t reflect.Type, name string) (names []string) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return leafFields(t.Elem(), name)
	case reflect.Struct:
		for f := range t.Fields() {
			names = append(names, leafFields(f.Type, t.Name()+"."+f.Name)...)
		}
		return names
	}
	return []string{name}
}
