package finetime

import (
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel  = windows.NewLazySystemDLL("kernel32.dll")
	counter = kernel.NewProc("QueryPerformanceCounter")
	// Neither call can fail since Windows XP.
	frequency = sync.OnceValue(func() (perSecond int64) {
		_, _, _ = kernel.NewProc("QueryPerformanceFrequency").Call(uintptr(unsafe.Pointer(&perSecond)))
		return perSecond
	})

	mu     sync.Mutex
	system refiner
	ticks  int64 // a local one would be allocated at each call
)

// Now is time.Now, refined by the performance counter.
func Now() time.Time {
	mu.Lock()
	defer mu.Unlock()
	coarse := time.Now()
	_, _, _ = syscall.SyscallN(counter.Addr(), uintptr(unsafe.Pointer(&ticks)))
	seconds, rest := ticks/frequency(), ticks%frequency()
	return system.refine(coarse, time.Duration(seconds)*time.Second+time.Duration(rest)*time.Second/time.Duration(frequency()))
}
