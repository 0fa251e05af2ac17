package dat

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"acdream/dat/internal/codec"
)

// A Record is a pointer to one of this package's record types, such as *GfxObj or *LandBlock.
type Record interface {
	layout(c *codec.Codec)
}

func startsWithID(r Record) bool {
	switch r.(type) {
	case *Surface, *Iteration:
		return false
	}
	return true
}

// A recordPointer lets a function allocate the T that it decodes into.
type recordPointer[T any] interface {
	*T
	Record
}

// Decode parses the bytes of one record, which must end with its last field:
//
//	table, err := dat.Decode[dat.MotionTable](data)
func Decode[T any, P recordPointer[T]](data []byte) (*T, error) {
	r := new(T)
	if err := decode(new(codec.Codec), data, P(r)); err != nil {
		return nil, err
	}
	return r, nil
}

func decode(c *codec.Codec, data []byte, r Record) error {
	c.StartDecode(data)
	r.layout(c)
	_, err := c.Finish()
	return err
}

// Encode returns the bytes of r. It fails rather than drop a list or an id that r's flags leave out.
func Encode(r Record) ([]byte, error) { return encode(new(codec.Codec), nil, r) }

func encode(c *codec.Codec, scratch []byte, r Record) ([]byte, error) {
	c.StartEncode(scratch)
	r.layout(c)
	return c.Finish()
}

// JSON returns r's stored fields in file order. A Map is an array of {"key", "value"}, raw bytes
// are hex, a quaternion starts with w, and floats that JSON lacks are "NaN", "+Inf" and "-Inf".
// The tables of spells, components, contracts and poses are objects, and formulas are unscrambled.
func JSON(r Record) (json.RawMessage, error) {
	var c codec.Codec
	c.StartJSON()
	c.Begin("")
	r.layout(&c)
	c.End()
	return c.Finish()
}

var (
	// ErrNotFound reports that a file has no such record, or only an empty entry for it.
	ErrNotFound = errors.New("not found")
	// ErrNoLayout reports a record of a type that this package reads only as bytes.
	ErrNoLayout = errors.New("its type has no known layout")
)

// A RecordError says which record of which file could not be read or written, and why.
type RecordError struct {
	File string
	ID   uint32
	Err  error
}

func (e *RecordError) Error() string { return fmt.Sprintf("%s: record %08X: %v", e.File, e.ID, e.Err) }

// Unwrap returns the cause.
func (e *RecordError) Unwrap() error { return e.Err }

// A recordType ties a range of ids to its Go type.
type recordType struct {
	name     string
	new      func() Record
	includes func(Record) bool
}

func typeFor[T any, P recordPointer[T]]() *recordType {
	return &recordType{
		name:     reflect.TypeFor[T]().Name(),
		new:      func() Record { return P(new(T)) },
		includes: func(r Record) bool { _, ok := r.(P); return ok },
	}
}

// named gives the type the name by which other tools know it.
func (t *recordType) named(name string) *recordType {
	t.name = name
	return t
}
