package api

import (
	"math"
	"reflect"
	"strconv"
	"time"
)

// Plain returns a value of plain Go types as plain data.
func Plain[T any](value T) any { return plain(reflect.ValueOf(value)) }

// plain gives a time as seconds since 1970, and a duration as seconds.
func plain(v reflect.Value) any {
	switch value := v.Interface().(type) {
	case time.Duration:
		return value.Seconds()
	case time.Time:
		if value.IsZero() {
			return 0.0
		}
		return Seconds(value)
	}
	switch {
	case v.CanInt():
		return float64(v.Int())
	case v.CanUint():
		return float64(v.Uint())
	case v.CanFloat():
		return number(v)
	}
	switch v.Kind() {
	case reflect.Bool:
		return v.Bool()
	case reflect.String:
		return v.String()
	case reflect.Struct:
		return record(v)
	case reflect.Slice, reflect.Array:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = plain(v.Index(i))
		}
		return list
	case reflect.Pointer:
		if !v.IsNil() {
			return plain(v.Elem())
		}
	default:
	}
	return nil
}

// Seconds returns a time as plain data.
func Seconds(t time.Time) float64 { return float64(t.UnixMilli()) / 1000 }

// number keeps 0.1 from becoming 0.10000000149, and gives 0 for what JSON cannot hold.
func number(v reflect.Value) float64 {
	if math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
		return 0
	}
	shortest, _ := strconv.ParseFloat(strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits()), 64)
	return shortest
}

func record(v reflect.Value) map[string]any {
	values := map[string]any{}
	for _, f := range fields(v.Type()) {
		values[Name(f.Name)] = plain(v.FieldByIndex(f.Index))
	}
	return values
}
