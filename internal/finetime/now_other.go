//go:build !windows

package finetime

import "time"

// Now is time.Now, which is fine enough here.
func Now() time.Time { return time.Now() }
