// Package times writes lengths of time as a player reads them.
package times

import "strconv"

// AppendBrief appends a time in its largest unit: "2h", "29m" or "45s".
func AppendBrief(text []byte, seconds int) []byte {
	switch {
	case seconds >= 100*60:
		return append(strconv.AppendInt(text, int64((seconds+1800)/3600), 10), 'h')
	case seconds >= 60:
		return append(strconv.AppendInt(text, int64(seconds/60), 10), 'm')
	}
	return append(strconv.AppendInt(text, int64(seconds), 10), 's')
}

// AppendClock appends a time as "1:05:09", or as "5:09" if it is under an hour.
func AppendClock(text []byte, seconds int) []byte {
	twoDigits := func(text []byte, n int) []byte { return append(text, ':', byte('0'+n/10), byte('0'+n%10)) }
	if seconds < 3600 {
		return twoDigits(strconv.AppendInt(text, int64(seconds/60), 10), seconds%60)
	}
	text = strconv.AppendInt(text, int64(seconds/3600), 10)
	return twoDigits(twoDigits(text, seconds/60%60), seconds%60)
}
