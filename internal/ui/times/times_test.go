package times

import "testing"

func TestTimes(t *testing.T) {
	for seconds, want := range map[int]string{0: "0s 0:00", 59: "59s 0:59", 309: "5m 5:09", 5400: "90m 1:30:00", 7205: "2h 2:00:05"} {
		if got := string(AppendClock(append(AppendBrief(nil, seconds), ' '), seconds)); got != want {
			t.Errorf("%d is %s", seconds, got)
		}
	}
}
