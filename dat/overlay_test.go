package dat

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func TestAnOverlayReplacesAddsAndRemovesAndLeavesItsSetAlone(t *testing.T) {
	set := &Set{Portal: openFile(t, Portal, func(w *Writer) {
		for _, id := range []uint32{2, 4, 6} {
			must(t, w.PutRaw(id, []byte("old")))
		}
	})}
	change := func(id uint32, text string) Change {
		return Change{ID: id, Stored: io.NewSectionReader(strings.NewReader(text), 0, int64(len(text)))}
	}
	contents := func(f *File) (texts []string) {
		for e, err := range f.Entries(1, 8) {
			must(t, err)
			data, err := f.Read(e.ID, nil)
			if errors.Is(err, ErrNotFound) != (e.Size == 0) {
				t.Errorf("%+v reads with %v", e, err)
			}
			texts = append(texts, string(data))
		}
		return texts
	}
	view := set.Overlay()
	view.Portal.Apply([]Change{change(7, "seven"), change(4, "first"), change(1, "one"), change(9, "beyond")})
	view.Portal.Apply([]Change{change(4, "second"), {ID: 6}, change(4, "third")})
	must(t, view.Close())
	if got, want := contents(view.Portal), []string{"one", "old", "third", "", "seven"}; !slices.Equal(got, want) {
		t.Errorf("the overlay holds %q; want %q", got, want)
	}
	if got := contents(set.Portal); !slices.Equal(got, []string{"old", "old", "old"}) {
		t.Errorf("the set holds %q", got)
	}
	must(t, set.Close())
	if _, err := view.Portal.Read(2, nil); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("once the set is closed, its overlay reads with %v", err)
	}
}
