package main

import (
	"bytes"
	"path/filepath"
	"testing"

	"acdream/dat"
	"acdream/internal/demo/demotest"
)

func TestEveryRecordOfTheDemoIsCopied(t *testing.T) {
	demo, dir := demotest.Open(t), t.TempDir()
	create := func(k dat.Kind) *dat.Writer { return must(dat.Create(filepath.Join(dir, k.FileName()), k)) }
	portal, highRes := create(dat.Portal), create(dat.HighRes)
	newPress(demo, portal, highRes)
	check(portal.Close())
	check(highRes.Close())
	for _, from := range []*dat.File{demo.Portal, demo.HighRes} {
		to := must(dat.Open(filepath.Join(dir, from.Kind().FileName())))
		for _, id := range ids(from) {
			if got, _ := to.Read(id, nil); id != dat.RegionID && !bytes.Equal(got, must(from.Read(id, nil))) {
				t.Errorf("record %08X is missing or has changed", id)
			}
		}
		check(to.Close())
	}
}
