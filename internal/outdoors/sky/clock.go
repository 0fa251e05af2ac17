// Package sky tells the game's time, and from it the light, the fog and what
// is in the sky. Each is a pure function of the Region and a Clock.
package sky

import (
	"fmt"
	"math"

	"acdream/dat"
)

// The game's own calendar, for a Region whose calendar is unusable.
const (
	defaultDaySeconds  = 7620
	defaultDaysPerYear = 360
)

// maxDays keeps the day count of any server's clock within an int.
const maxDays = 1 << 30

// Clock is a moment of game time.
type Clock struct {
	Day      int     // since the start of year 0
	Fraction float64 // of the day, in [0, 1) from midnight
}

// DaySeconds returns how many real seconds a day lasts.
func DaySeconds(region *dat.RegionDesc) float64 {
	if seconds := float64(region.GameTime.DayLength); seconds > 0 {
		return seconds
	}
	return defaultDaySeconds
}

func daysPerYear(region *dat.RegionDesc) int {
	if days := region.GameTime.DaysPerYear; days > 0 && days <= maxDays {
		return int(days)
	}
	return defaultDaysPerYear
}

// ClockAt returns the game time when the server's clock reads serverSeconds.
// A reading that is negative, absurd or NaN gives the start of the calendar.
func ClockAt(region *dat.RegionDesc, serverSeconds float64) Clock {
	days := (serverSeconds + region.GameTime.ZeroTimeOfYear) / DaySeconds(region)
	if !(days >= 0 && days < maxDays) {
		days = 0
	}
	whole, fraction := math.Modf(days)
	return Clock{int(region.GameTime.ZeroYear)*daysPerYear(region) + int(whole), fraction}
}

// Date is a Clock as the people of Dereth would give it.
type Date struct {
	Year  int
	Month string
	Day   int // of the month, from 1
	Hour  int // 0 to 15
}

// Date returns c in the Region's calendar.
func (c Clock) Date(region *dat.RegionDesc) Date {
	months := [...]string{
		"Morningthaw", "Solclaim", "Seedsow", "Leafdawning", "Verdantine", "Thistledown",
		"HarvestGain", "Leafcull", "Frostfell", "Snowreap", "Coldeve", "Wintersebb",
	}
	const hoursPerDay = 16
	yearDays := daysPerYear(region)
	monthDays := (yearDays + len(months) - 1) / len(months)
	days := max(c.Day, 0)
	day := days % yearDays
	return Date{days / yearDays, months[day/monthDays], day%monthDays + 1, int(c.Fraction*hoursPerDay) & (hoursPerDay - 1)}
}

// String returns a date such as "Morntide-and-Half, Morningthaw 1, 10 P.Y.".
func (d Date) String() string {
	hours := [...]string{"Darktide", "Foredawn", "Dawnsong", "Morntide", "Midsong", "Warmtide", "Evensong", "Gloaming"}
	halves := [...]string{"", "-and-Half"}
	return fmt.Sprintf("%s%s, %s %d, %d P.Y.", hours[d.Hour/2], halves[d.Hour%2], d.Month, d.Day, d.Year)
}
