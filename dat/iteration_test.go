package dat

import (
	"bytes"
	"slices"
	"testing"
)

func signedWords(values ...int32) (data []byte) {
	for _, v := range values {
		data = le.AppendUint32(data, uint32(v))
	}
	return data
}

func TestIterationsStoredSingly(t *testing.T) {
	for _, tc := range []struct {
		stored  []int32
		runs    []IterationRun
		printed string
	}{
		{[]int32{981, -980, 1, 982}, []IterationRun{{-980, 1}, {982, 0}}, `{"total":981,"runs":[{"run":-980,"first":1},{"run":982}]}`},
		{[]int32{5, 1, 2, -3, 7}, []IterationRun{{1, 0}, {2, 0}, {-3, 7}}, `{"total":5,"runs":[{"run":1},{"run":2},{"run":-3,"first":7}]}`},
		{[]int32{0}, nil, `{"total":0,"runs":[]}`},
	} {
		data := signedWords(tc.stored...)
		got, err := Decode[Iteration](data)
		must(t, err)
		if !slices.Equal(got.Runs, tc.runs) {
			t.Errorf("%v has runs %v, want %v", tc.stored, got.Runs, tc.runs)
		}
		if again, err := Encode(got); err != nil || !bytes.Equal(again, data) {
			t.Errorf("%v encodes as %x, %v", tc.stored, again, err)
		}
		if printed, err := JSON(got); err != nil || string(printed) != tc.printed {
			t.Errorf("%v prints as %s, %v; want %s", tc.stored, printed, err, tc.printed)
		}
	}
}

func TestPutChangesBothIDsOfAnEnvCell(t *testing.T) {
	const id = 0xA9B40101
	f := openFile(t, Cell, putAll(t, map[uint32]Record{id: &EnvCell{ID: 0x01020100}}))
	data, err := f.Read(id, nil)
	must(t, err)
	if want := words(id, 0, id); !bytes.HasPrefix(data, want) {
		t.Errorf("the record starts % x, want % x", data[:len(want)], want)
	}
}
