package demo

import (
	"errors"
	"strings"
	"syscall"
	"testing"

	"acdream/dat"
)

func TestAFullDiskIsNamed(t *testing.T) {
	if err := (world{}).save("/dev/full", dat.Portal); !errors.Is(err, syscall.ENOSPC) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
}
