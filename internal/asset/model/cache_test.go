package model

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
)

// number fetches an asset of 1000 bytes whose value is n, running build to make it.
func number(j *Job, n uint64, build func() error) (uint64, error) {
	return fetch(j, keyOf(kindRecord, n), func() (uint64, int64, error) { return n, 1000, build() })
}

// use fetches and releases a number, and reports whether it had to be built.
func use(t *testing.T, l *Library, n uint64, parts ...uint64) (built bool) {
	t.Helper()
	j := l.Job()
	defer j.letGo(0)
	_, err := number(j, n, func() (err error) {
		built = true
		for _, part := range parts {
			_, err = number(j, part, func() error { return err })
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
	return built
}

func TestTheLeastRecentlyUsedGoesFirst(t *testing.T) {
	l := NewLibrary(nil, 3*1300)
	var built []uint64
	for _, n := range []uint64{1, 2, 3, 1, 4, 1, 3, 2} {
		if use(t, l, n) {
			built = append(built, n)
		}
	}
	if stats := l.Stats(); !slices.Equal(built, []uint64{1, 2, 3, 4, 2}) || stats.Hits != 3 || stats.Misses != 5 || stats.Evictions != 2 {
		t.Errorf("built %v: %+v", built, stats)
	}
}

func TestPartsStayWhileTheirWholeDoes(t *testing.T) {
	l := NewLibrary(nil, 3*1300)
	use(t, l, 1, 2)
	for n := range uint64(10) {
		use(t, l, 10+n)
		use(t, l, 1)
	}
	if use(t, l, 2) {
		t.Error("a part was evicted from under its whole")
	}
}

func TestWaitersShareOneBuild(t *testing.T) {
	for _, outcome := range []error{nil, errors.New("unreadable")} {
		synctest.Test(t, func(t *testing.T) {
			l, proceed, builds := NewLibrary(nil, ampleBytes), make(chan struct{}), 0
			var jobs sync.WaitGroup
			for range 4 {
				jobs.Go(func() {
					j := l.Job()
					defer j.letGo(0)
					_, err := number(j, 1, func() error {
						builds++
						<-proceed
						return outcome
					})
					if !errors.Is(err, outcome) {
						t.Errorf("got %v, want %v", err, outcome)
					}
				})
			}
			synctest.Wait()
			close(proceed)
			jobs.Wait()
			if builds != 1 {
				t.Errorf("%d builds", builds)
			}
		})
	}
}

func TestAPanicStrandsNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, proceed := NewLibrary(nil, 0), make(chan struct{})
		var jobs sync.WaitGroup
		jobs.Go(func() {
			defer func() {
				if recover() == nil {
					t.Error("the panic did not reach its own loader")
				}
			}()
			j := l.Job()
			defer j.letGo(0)
			_, err := number(j, 1, func() error {
				_, err := number(j, 2, func() error { return nil })
				<-proceed
				panic(err)
			})
			t.Errorf("returned %v", err)
		})
		synctest.Wait()
		jobs.Go(func() {
			if !use(t, l, 1) {
				t.Error("the waiter did not take the build over")
			}
		})
		synctest.Wait()
		close(proceed)
		jobs.Wait()
		if stats := l.Stats(); stats.Bytes != 0 || len(l.cache.entries) != 0 {
			t.Errorf("something is still held: %+v", stats)
		}
	})
}

func TestConcurrentLoadersUnderEviction(t *testing.T) {
	l := wardrobe().library(t, 64<<10)
	var loaders sync.WaitGroup
	for range 4 {
		loaders.Go(func() {
			job := l.Job()
			for i := range uint32(200) {
				m, err := job.Model(dyed(1+i%3, 1+i%17))
				if err != nil || !slices.Equal(colorsOf(m), []uint32{1 + i%3, 1 + i%17, 1 + i%3, bucklePalette}) {
					t.Errorf("look %d: %+v, %v", i, m, err)
				}
			}
		})
	}
	loaders.Wait()
	if stats := l.Stats(); stats.Bytes > stats.Budget || stats.Evictions == 0 {
		t.Errorf("%+v", stats)
	}
}
