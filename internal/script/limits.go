package script

import (
	"errors"
	"fmt"
	"runtime/metrics"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	// maxSteps instructions may run between two waits.
	maxSteps = 3_000_000
	// maxRun catches a loop of few instructions that each call something slow.
	maxRun = 10 * time.Second
	// maxText bounds one string, and maxBytes all that a script can reach.
	maxText  = 1 << 20
	maxBytes = 32 << 20
	// The library counts no memory. So a script is measured whenever the whole
	// process has allocated maxBytes more, which is looked at every so many steps.
	stepsPerLook = 256
)

var errEndless = errors.New("it ran too long without waiting: put script.sleep in long loops")

// limits is the context of every task. The library calls its Done before each
// instruction, which is the only hook that it has.
type limits struct {
	script    *Script
	steps     int
	resumed   time.Time
	sinceLook int
	allocated [1]metrics.Sample
	measured  uint64 // the process's allocations at the last measuring
}

// Done implements context.Context. Once a script has failed, not even pcall runs another instruction.
func (l *limits) Done() <-chan struct{} {
	s := l.script
	if s.err == nil {
		if err := l.check(s.running.thread); err != nil {
			s.fail(fmt.Errorf("%s %w", s.where(s.running.thread), err))
		}
	}
	if s.err == nil {
		return nil
	}
	closed := make(chan struct{})
	close(closed)
	return closed
}

// Err implements context.Context. The library uses its text as a format.
func (*limits) Err() error { return errors.New("the script was stopped") }

// Deadline implements context.Context.
func (*limits) Deadline() (time.Time, bool) { return time.Time{}, false }

// Value implements context.Context.
func (*limits) Value(any) any { return nil }

func (l *limits) check(thread *lua.LState) error {
	l.steps++
	if l.steps > maxSteps {
		return errEndless
	}
	// Joining a string to itself would fill the memory between two looks.
	for i := thread.GetTop(); i > 0; i-- {
		if text, ok := thread.Get(i).(lua.LString); ok && len(text) > maxText {
			return errTextTooLong()
		}
	}
	l.sinceLook++
	if l.sinceLook < stepsPerLook {
		return nil
	}
	l.sinceLook = 0
	if l.script.config.Clock().Sub(l.resumed) > maxRun {
		return errEndless
	}
	l.allocated[0].Name = "/gc/heap/allocs:bytes"
	metrics.Read(l.allocated[:])
	if total := l.allocated[0].Value.Uint64(); total-l.measured > maxBytes {
		l.measured = total
		if l.script.size() > maxBytes {
			return fmt.Errorf("it holds more than %d MB", maxBytes>>20)
		}
	}
	return nil
}

func errTextTooLong() error { return fmt.Errorf("it made a string of over %d MB", maxText>>20) }

// size estimates the bytes that a script can reach, and stops counting past maxBytes.
func (s *Script) size() int {
	const slotBytes, entryBytes = 16, 96
	queue := s.roots()
	seen := map[lua.LValue]bool{}
	size := 0
	for len(queue) > 0 && size <= maxBytes {
		v := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if v == nil || v.Type() <= lua.LTNumber || seen[v] { // a register that is not in use is nil
			continue
		}
		size += entryBytes
		switch v := v.(type) {
		case lua.LString:
			size += len(v)
		case *lua.LTable:
			seen[v] = true
			size += slotBytes * v.MaxN()
			v.ForEach(func(key, value lua.LValue) {
				size += slotBytes
				queue = append(queue, key, value)
			})
			queue = append(queue, v.Metatable)
		case *lua.LFunction:
			seen[v] = true
			for _, upvalue := range v.Upvalues {
				queue = append(queue, upvalue.Value())
			}
		}
	}
	return size
}

func (s *Script) roots() []lua.LValue {
	roots := []lua.LValue{s.state.G.Global}
	for _, h := range s.handlers {
		roots = append(roots, h.call)
	}
	for _, t := range s.tasks {
		for level := 0; ; level++ {
			frame, ok := t.thread.GetStack(level)
			if !ok {
				break
			}
			if function, err := t.thread.GetInfo("f", frame, lua.LNil); err == nil {
				roots = append(roots, function)
			}
			for i := 1; ; i++ {
				name, value := t.thread.GetLocal(frame, i)
				if name == "" {
					break
				}
				roots = append(roots, value)
			}
		}
	}
	return roots
}
