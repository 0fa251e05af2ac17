package soak

import (
	"syscall"
	"time"
)

// cpuTime returns how much CPU the process has used.
func cpuTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // neither fails for one's own process
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	length := func(t syscall.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
	}
	return length(kernel) + length(user)
}
