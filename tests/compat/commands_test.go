package compat

import (
	"encoding/json"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

func TestFlagsAndVariablesRemain(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir string) {
		t.Helper()
		for command, flags := range readLists(t, dir, "flags.txt") {
			help := output(t, append(strings.Fields(command), "--help")...)
			words := strings.FieldsFunc(string(help), func(r rune) bool { return strings.ContainsRune(" \n=,().", r) })
			for _, flag := range flags {
				if !slices.Contains(words, flag) {
					t.Errorf("acdream %s has lost %s", command, flag)
				}
			}
		}
	})
}

// The reports of these types need a window, or luck, to show every key.
func TestReportsKeepTheirKeys(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir string) {
		t.Helper()
		for name, want := range readLists(t, dir, "keys.txt") {
			path, typeName, _ := strings.Cut(name, ".")
			p, err := projectTree(t).Import(path)
			if err != nil || p.Scope().Lookup(typeName) == nil {
				t.Errorf("%s is gone (%v); if it has moved, say where in keys.txt", name, err)
				continue
			}
			for _, key := range want {
				if !hasKey(p.Scope().Lookup(typeName).Type(), key) {
					t.Errorf("%s has lost the key %s", name, key)
				}
			}
		}
	})
}

// hasKey reports whether a type's JSON has a key such as "frame_ms.p50".
func hasKey(t types.Type, key string) bool {
	fields, ok := element(t).(*types.Struct)
	if !ok {
		return false
	}
	first, rest, nested := strings.Cut(key, ".")
	for i := range fields.NumFields() {
		field := fields.Field(i)
		name, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ",")
		if name == first {
			return !nested || hasKey(field.Type(), rest)
		}
		if name == "" && field.Embedded() && hasKey(field.Type(), key) {
			return true
		}
	}
	return false
}

func TestCommandsKeepTheirKeys(t *testing.T) {
	list := filepath.Join(t.TempDir(), "Servers.xml")
	const servers = `<ArrayOfServerItem><ServerItem><name>Home</name><emu>ACE</emu>
		<server_host>127.0.0.1</server_host><server_port>9100</server_port></ServerItem></ArrayOfServerItem>`
	if err := os.WriteFile(list, []byte(servers), 0o644); err != nil {
		t.Fatal(err)
	}
	portal := dattest.Write(t, t.TempDir(), dat.Portal, dattest.Records{})

	for _, c := range []struct {
		args []string
		keys string
	}{
		{[]string{"where", "--json", "Holtburg"}, "cell x y z map"},
		{[]string{"where", "--json", "no such place"}, "error"},
		{[]string{"servers", "--json", "--from", list}, "name host port emulator supported"},
		{[]string{"dat", "ls", "--json", portal}, "id type size compressed date iteration"},
	} {
		out, _ := acdream(t, c.args...).Output() // a refusal is JSON too
		var first map[string]json.RawMessage
		if err := json.NewDecoder(strings.NewReader(strings.TrimPrefix(string(out), "["))).Decode(&first); err != nil {
			t.Errorf("acdream %v printed %q: %v", c.args, out, err)
		}
		for key := range strings.FieldsSeq(c.keys) {
			if first[key] == nil {
				t.Errorf("acdream %v has lost the key %s: %s", c.args, key, out)
			}
		}
	}
}
