package rules

import (
	"testing"

	"acdream/dat"
)

// A server's patch can give a spell any name and any components.
func FuzzFormula(f *testing.F) {
	f.Add("Spark", "ann", uint8(1), []byte{1, 7, 63, 25, 64, 35, 65, 50})
	f.Add("", "", uint8(2), []byte{110})
	f.Add("Épée", "世界", uint8(3), []byte{})
	f.Fuzz(func(t *testing.T, name, account string, version uint8, components []byte) {
		var formula [8]uint32
		for i := range min(len(components), len(formula)) {
			formula[i] = uint32(components[i])
		}
		spell := dat.Spell{Name: name, FormulaVersion: uint32(version)}
		spell.SetFormula(formula)
		ScarabOf(FocusFormula(&spell))
		Words(&spell, nil)
		if own := AccountFormula(&spell, account); len(own) != len(spell.Formula()) {
			t.Errorf("%v became %v", spell.Formula(), own)
		}
	})
}
