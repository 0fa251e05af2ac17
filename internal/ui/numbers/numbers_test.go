package numbers

import "testing"

func TestGrouped(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", -100: "-100", -123456: "-123,456", 191226310247: "191,226,310,247"} {
		if got := Grouped(n); got != want {
			t.Errorf("%d is %s", n, got)
		}
	}
}

func TestTimes(t *testing.T) {
	for seconds, want := range map[int]string{0: "0s 0:00", 59: "59s 0:59", 309: "5m 5:09", 5400: "90m 1:30:00", 7205: "2h 2:00:05"} {
		if got := string(AppendClock(append(AppendBrief(nil, seconds), ' '), seconds)); got != want {
			t.Errorf("%d is %s", seconds, got)
		}
	}
}
