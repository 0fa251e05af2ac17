package settings

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"acdream/internal/app/tomlerror"
)

// path is a dotted key.
type path []string

func (p path) String() string { return tomlerror.Key(p) }

// under ignores case, as the decoder does.
func (p path) under(prefix path) bool {
	return len(p) >= len(prefix) && slices.EqualFunc(p[:len(prefix)], prefix, strings.EqualFold)
}

func (p path) is(other path) bool { return len(p) == len(other) && p.under(other) }

// document is TOML text and where each thing in it lies. Values are changed in
// place, because decoding and encoding again would lose a player's comments.
type document struct {
	text    []byte
	entries []entry
}

// entry is a table's heading, or a key and its value.
type entry struct {
	key     path
	table   path // that it is written under; for a heading, its own key
	heading bool
	// In bytes: where its line starts, its value's bounds, and where the next line starts.
	start, from, to, end int
}

// index stops at the first thing that is not TOML.
func index(text []byte) document {
	doc := document{text: text}
	var parser unstable.Parser
	var table path
	for parser.Reset(text); parser.NextExpression(); {
		node := parser.Expression()
		e := entry{heading: node.Kind != unstable.KeyValue}
		for keys := node.Key(); keys.Next(); {
			key := keys.Node()
			e.key = append(e.key, string(key.Data))
			e.from = int(key.Raw.Offset + key.Raw.Length)
		}
		e.start = bytes.LastIndexByte(text[:e.from], '\n') + 1
		if e.heading {
			table = e.key
			e.to = e.from
		} else {
			e.key = slices.Concat(table, e.key)
			e.to = int(node.Raw.Offset + node.Raw.Length)
			e.from = e.to - len(bytes.TrimLeft(text[e.from:e.to], " \t="))
		}
		_, rest, _ := bytes.Cut(text[e.to:], []byte("\n"))
		e.table = table
		e.end = len(text) - len(rest)
		doc.entries = append(doc.entries, e)
	}
	return doc
}

func (d document) find(key path) (entry, bool) {
	if i := slices.IndexFunc(d.entries, func(e entry) bool { return e.key.is(key) }); i >= 0 {
		return d.entries[i], true
	}
	return entry{}, false
}

func (d document) value(e entry) string { return string(d.text[e.from:e.to]) }

// line returns the line of a key, or of the inline table that holds it.
func (d document) line(key path) int {
	for _, e := range d.entries {
		if e.key.under(key) || !e.heading && key.under(e.key) {
			return 1 + bytes.Count(d.text[:e.start], []byte("\n"))
		}
	}
	return 1
}

// patch makes in d the changes that lead from one document to another.
func (d document) patch(before, after document) document {
	if _, ok := d.find(path{"version"}); !ok {
		d = d.set(path{"version"}, strconv.Itoa(Version))
	}
	for _, e := range before.entries {
		if _, stays := after.find(e.key); !stays {
			d = d.remove(e.key)
		}
	}
	for _, e := range after.entries {
		if old, ok := before.find(e.key); !e.heading && (!ok || before.value(old) != after.value(e)) {
			d = d.set(e.key, after.value(e))
		}
	}
	return d
}

// remove drops a key, or a table with all that is in it.
func (d document) remove(key path) document {
	text := slices.Clone(d.text)
	for _, e := range slices.Backward(d.entries) {
		if e.key.under(key) {
			text = slices.Delete(text, e.start, e.end)
		}
	}
	return index(text)
}

// set changes a value, or adds it after the last of its table.
func (d document) set(key path, value string) document {
	if e, ok := d.find(key); ok {
		return d.splice(e.from, e.to, value)
	}
	table, name := key[:len(key)-1], key[len(key)-1:]
	for _, e := range slices.Backward(d.entries) {
		if e.heading && e.key.is(table) || !e.heading && e.key[:len(e.key)-1].is(table) {
			return d.insert(e.end, key[len(e.table):].String()+" = "+value)
		}
	}
	if len(table) == 0 {
		return d.insert(0, name.String()+" = "+value)
	}
	return d.insert(len(d.text), "", "["+table.String()+"]", name.String()+" = "+value)
}

// insert adds lines, ended as the document's own are.
func (d document) insert(at int, lines ...string) document {
	newline := "\n"
	if bytes.Contains(d.text, []byte("\r\n")) {
		newline = "\r\n"
	}
	text := strings.Join(lines, newline) + newline
	if at > 0 && d.text[at-1] != '\n' {
		text = newline + text
	}
	return d.splice(at, at, text)
}

func (d document) splice(from, to int, text string) document {
	return index(slices.Concat(d.text[:from], []byte(text), d.text[to:]))
}
