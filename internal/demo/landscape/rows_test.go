package landscape

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPanicInARowReachesTheCallerAndSoItsSupervisor(t *testing.T) {
	defer func() {
		if reason := fmt.Sprint(recover()); !strings.Contains(reason, "a bug") {
			t.Errorf("recovered %s", reason)
		}
	}()
	eachRow(4, func(y int) {
		if y == 3 {
			panic("a bug")
		}
	})
}
