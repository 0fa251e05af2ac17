package main

import (
	"path/filepath"
	"strconv"
	"strings"
)

// captures names a file for each login of one window, so that none overwrites another.
type captures struct {
	first string // empty if nothing is recorded
	used  int
}

func (c *captures) next() string {
	c.used++
	if c.first == "" || c.used == 1 {
		return c.first
	}
	extension := filepath.Ext(c.first)
	return strings.TrimSuffix(c.first, extension) + "-" + strconv.Itoa(c.used) + extension
}
