package widget

import (
	"image"
	"slices"
	"testing"
	"unicode/utf8"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

func editing(f *Field) *rig {
	r := newRig(func(k *Kit, room *Area) { k.Field(room.Row(), "field", f) })
	r.Focus("field")
	return r
}

func wantText(t *testing.T, f *Field, want string) {
	t.Helper()
	if f.Text() != want {
		t.Errorf("the field holds %q, want %q", f.Text(), want)
	}
}

func TestEditingByKey(t *testing.T) {
	var f Field
	r := editing(&f)
	r.write("café au lait")
	r.press(input.ModCtrl, input.Left, input.Backspace)
	r.press(0, input.Left, input.Backspace)
	wantText(t, &f, "caf lait")
	r.press(input.ModShift, input.Home)
	r.press(input.ModCtrl, "X")
	r.press(0, input.Delete, input.End)
	r.press(input.ModCtrl, "V", "V")
	wantText(t, &f, "laitcafcaf")
	r.press(input.ModCtrl, "A")
	r.write("é")
	wantText(t, &f, "é")
	if !r.press(0, "W") || r.press(0, input.Escape) {
		t.Error("a field must take the game's keys, and leave Escape")
	}
}

func TestCtrlVTypesNoVButAltGrTypes(t *testing.T) {
	var f Field
	r := editing(&f)
	r.clipboard = "two\r\nlines\x1b\r\n"
	r.offer(input.Event{Kind: input.Press, Key: "V", Mods: input.ModCtrl})
	r.write("v")
	r.offer(input.Event{Kind: input.Press, Key: "V", Mods: input.ModCtrl | input.ModAlt})
	r.write("@")
	wantText(t, &f, "two lines@")
}

func TestSelectingByMouse(t *testing.T) {
	var f Field
	f.SetText("one two three")
	r := editing(&f)
	after := func(text string) image.Point { return inRow(GapPt+r.canvas.Measure(canvas.Regular, text), 0) }
	r.drag(after("one t"), after("o"))
	r.press(input.ModCtrl, "C")
	if r.clipboard != "ne t" {
		t.Errorf("a drag copied %q", r.clipboard)
	}
	for _, want := range []string{"ne t", "two", "one two three"} {
		r.drag(after("one tw"), after("one tw"))
		r.press(input.ModCtrl, "C")
		if r.clipboard != want {
			t.Errorf("copied %q, want %q", r.clipboard, want)
		}
	}
}

func TestASecretIsNeitherCopiedNorDrawn(t *testing.T) {
	var pictures [2][]canvas.Vertex
	for i, secret := range []string{"iiii", "W W!"} {
		f := Field{Secret: true}
		r := editing(&f)
		r.write(secret)
		r.press(input.ModCtrl, "A", "C", "X")
		wantText(t, &f, secret)
		if r.clipboard != "" {
			t.Errorf("copied %q", r.clipboard)
		}
		r.frame()
		pictures[i] = r.canvas.Vertices()
	}
	if !slices.Equal(pictures[0], pictures[1]) {
		t.Error("two secrets of one length look different")
	}
}

func TestTooLongAPasteIsRefusedWhole(t *testing.T) {
	f := Field{Limit: 5}
	r := editing(&f)
	r.write("éé")
	r.clipboard = "four"
	r.press(input.ModCtrl, "V")
	wantText(t, &f, "éé")
	if f.refusal != "At most 5 characters" {
		t.Errorf("it says %q", f.refusal)
	}
}

func TestHistoryKeepsTheDraft(t *testing.T) {
	f := Field{History: []string{"first", "second"}}
	r := editing(&f)
	r.write("draft")
	r.press(0, input.Up, input.Up, input.Up)
	wantText(t, &f, "first")
	r.press(0, input.Down, input.Down, input.Down)
	wantText(t, &f, "draft")
}

func FuzzField(f *testing.F) {
	f.Add("é \xff\n", []byte{0x24, 0x25, 0x10, 0x26, 0x0A, 0x33, 0x02, 0x8F})
	keys := []input.Key{input.Left, input.Right, input.Backspace, input.Delete, "V", "A", "X", input.Home, input.End, input.Up}
	f.Fuzz(func(t *testing.T, pasted string, script []byte) {
		field := Field{Limit: 40, History: []string{"über"}}
		r := editing(&field)
		r.clipboard = pasted
		for _, b := range script {
			if i := int(b & 15); i < len(keys) {
				r.press(input.Mods(b>>4&3), keys[i])
			} else {
				r.drag(inRow(int(b), 0), inRow(int(b>>2), 0))
				r.write("ñ")
			}
			if text := field.Text(); !utf8.ValidString(text[:field.caret]) || !utf8.ValidString(text) || utf8.RuneCountInString(text) > 40 {
				t.Fatalf("%q, with the caret at %d", text, field.caret)
			}
		}
	})
}
