package dat

import (
	"errors"
	"slices"
	"testing"
)

func TestTheHeaderNamesTheMasterMap(t *testing.T) {
	const id = IDMapBase + 7
	set := Set{Portal: openFile(t, Portal, func(w *Writer) {
		w.MasterMapID = id
		must(t, w.Put(id, &IDMap{IDs: Map[uint32, uint32]{{4, IDMapBase}}}))
	})}
	master, err := set.MasterMap()
	must(t, err)
	if got, _ := master.IDs.Get(4); got != IDMapBase {
		t.Errorf("entry 4 is %08X", got)
	}
	if _, err := set.StringTable(TitleTextsID); !errors.Is(err, ErrNotFound) {
		t.Errorf("with no language file, a StringTable gives %v", err)
	}
}

func TestAFormulaSkipsUnusedSlotsAndKeepsTheLowByteOfAStrayOne(t *testing.T) {
	spell := Spell{Name: "Spark", Description: "Burns."}
	spell.SetFormula([8]uint32{1, 0, 198, 0x1200 + 25})
	if got, want := spell.Formula(), []uint32{1, 198, 25}; !slices.Equal(got, want) {
		t.Errorf("the formula is %v, want %v", got, want)
	}
}
