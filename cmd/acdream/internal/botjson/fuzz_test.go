package botjson

import (
	"encoding/json"
	"testing"
)

// Whatever a line holds, it must get a result that can be written.
func FuzzParse(f *testing.F) {
	f.Add(`{"id": 1, "do": "say", "text": "Hello", "wait": false}`)
	f.Add(`{"id": {"a": [null]}, "do": "view", "of": "objects", "account": "*"}`)
	f.Add(`{"ID": 1e999, "do": "go_to", "position": {"cell": -1}}`)
	f.Fuzz(func(t *testing.T, line string) {
		request, refusal := Parse(line)
		result := request.End(refusal)
		if _, err := json.Marshal(result); err != nil || result.OK != (result.Error == "") {
			t.Errorf("its result is %+v: %v", result, err)
		}
	})
}
