package script

import "testing"

func FuzzData(f *testing.F) {
	f.Add([]byte(`{"version": 1, "data": {"Ann": 2, "list": [true, "é", 1.5]}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		data, err := decode(text)
		if err != nil {
			return
		}
		if _, err := encode(data); err != nil {
			t.Errorf("what was loaded cannot be saved: %v", err)
		}
	})
}
