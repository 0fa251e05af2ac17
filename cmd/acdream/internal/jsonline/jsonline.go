// Package jsonline writes JSON that is safe to show on a terminal, whatever
// text a server put in it.
package jsonline

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
)

// Write writes v as one line, in one call to w.
func Write[T any](w io.Writer, v T) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return err
	}
	var line []byte
	for _, r := range encoded.String() {
		// The encoder lets DEL and the C1 controls through.
		if unicode.IsControl(r) && r != '\n' {
			line = fmt.Appendf(line, `\u%04x`, r)
		} else {
			line = append(line, string(r)...)
		}
	}
	_, err := w.Write(line)
	return err
}
