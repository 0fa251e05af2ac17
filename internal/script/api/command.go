package api

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"acdream/messages/play"
)

// Command returns the command of a name. Fields that are not given are zero.
func Command(name string, values map[string]any) (play.Command, error) {
	t, err := commandType(name)
	if err != nil {
		return nil, err
	}
	v := reflect.New(t).Elem()
	if err := fill(v, values); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return v.Interface().(play.Command), nil
}

// Fields lists a command's fields, in order.
func Fields(command string) []string {
	t, err := commandType(command)
	if err != nil {
		return nil
	}
	return fieldNames(t)
}

func commandType(name string) (reflect.Type, error) {
	if i := slices.Index(CommandNames(), name); i >= 0 {
		return reflect.TypeOf(commands()[i]), nil
	}
	return nil, fmt.Errorf("there is no command called %q", name)
}

// Read sets a value of plain Go types from plain data.
func Read[T any](data any) (value T, err error) {
	err = set(reflect.ValueOf(&value).Elem(), data)
	return value, err
}

func fill(v reflect.Value, values map[string]any) error {
	names := fieldNames(v.Type())
	for _, name := range slices.Sorted(maps.Keys(values)) {
		i := slices.Index(names, name)
		if i < 0 {
			return fmt.Errorf("it has no field %q; it has %s", name, cmp.Or(strings.Join(names, ", "), "none"))
		}
		if err := set(v.FieldByIndex(fields(v.Type())[i].Index), values[name]); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func set(v reflect.Value, data any) error {
	switch data := data.(type) {
	case nil:
		return nil
	case bool:
		if v.Kind() == reflect.Bool {
			v.SetBool(data)
			return nil
		}
	case string:
		if v.Kind() == reflect.String {
			v.SetString(data)
			return nil
		}
	case float64:
		if v.CanInt() || v.CanUint() || v.CanFloat() {
			return setNumber(v, data)
		}
	case map[string]any:
		if v.Kind() == reflect.Struct {
			return fill(v, data)
		}
	case []any:
		if v.Kind() == reflect.Slice {
			return setList(v, data)
		}
		if v.Kind() == reflect.Struct && len(data) == 0 { // Lua has one empty table
			return nil
		}
	}
	return errors.New("it must be " + Describe(v.Type()))
}

func setNumber(v reflect.Value, x float64) error {
	const exact = 1 << 53 // the whole numbers that a float64 holds
	if v.Type() == reflect.TypeFor[time.Duration]() {
		x = math.Round(x * float64(time.Second))
	}
	switch {
	case !(math.Abs(x) <= exact):
	case v.CanFloat():
		v.SetFloat(x)
		return nil
	case x != math.Trunc(x):
		return fmt.Errorf("it must be a whole number, not %v", x)
	case v.CanInt() && !v.OverflowInt(int64(x)):
		v.SetInt(int64(x))
		return nil
	case v.CanUint() && x >= 0 && !v.OverflowUint(uint64(x)):
		v.SetUint(uint64(x))
		return nil
	}
	return fmt.Errorf("%.15g is out of range", x)
}

func setList(v reflect.Value, list []any) error {
	v.Set(reflect.MakeSlice(v.Type(), len(list), len(list)))
	for i, item := range list {
		if err := set(v.Index(i), item); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

// Describe says what plain data a type takes.
func Describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct:
		return "a record of " + strings.Join(fieldNames(t), ", ")
	default:
		return "a number"
	}
}
