package soak

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"acdream/messages"
	"acdream/telemetry"
)

const mb = 1 << 20

// What still counts as flat, and as idle. The crowd is not the same at each reading.
const (
	heapSlack      = 1.1
	heapSlackMB    = 16
	goroutineSlack = 2
	idlePercent    = 10
)

// Result is what a soak found.
type Result struct {
	Scenario string  `json:"scenario"`
	Renderer string  `json:"gl_renderer"`
	Seed     uint64  `json:"seed"`
	Seconds  float64 `json:"seconds"`

	// Panics were injected; Restarts counts every panic, so any more are bugs.
	Panics           int                              `json:"panics"`
	MidHandlerPanics int                              `json:"panics_in_mid_handler"`
	FeaturePanics    int                              `json:"panics_inside_features"`
	Restarts         int                              `json:"restarts"`
	PanicsBy         map[messages.Role]map[string]int `json:"panics_by_actor_and_message"`
	PacketsDropped   int                              `json:"packets_dropped"`
	PacketsDelayed   int                              `json:"packets_delayed"`
	ServerRestarts   int                              `json:"server_restarts"`
	RecordsCorrupted int                              `json:"records_corrupted"`

	// Errors counts those logged, less the injected panics.
	Errors int `json:"errors"`

	Teleports    int     `json:"teleports"`
	WalkedMetres float64 `json:"walked_m"`
	Connections  int     `json:"connections"`

	Play     Play     `json:"play"`
	Chat     Chat     `json:"chat"`
	Recovery Recovery `json:"recovery"`
	// Memory is read after each storm.
	Memory []Memory `json:"memory"`
	// IdleCPUPercent is of one core, at the end, with no frame being drawn.
	IdleCPUPercent float64 `json:"idle_cpu_percent"`

	// Broken lists the promises that were not kept.
	Broken []string `json:"broken"`
}

// Play counts the deeds that were done amid the faults.
type Play struct {
	Buffs      int `json:"buffs"`
	Kills      int `json:"kills"`
	Loots      int `json:"loots"`
	Purchases  int `json:"purchases"`
	Sales      int `json:"sales"`
	Trades     int `json:"trades"`
	ScriptRuns int `json:"script_runs"`
	// Refused counts the commands that were not done. Their deeds were tried again.
	Refused int `json:"refused"`
	// Comparisons found the client's packs and enchantments equal to the server's.
	Comparisons int `json:"comparisons"`
}

// Chat counts lines.
type Chat struct {
	Said     int `json:"said"`
	Panicked int `json:"panicked"` // lost to a panic in their own handling
	Lost     int `json:"lost"`     // in any other way
	Doubled  int `json:"doubled"`
}

// Recovery is the time from a panic to a whole picture.
type Recovery struct {
	Timed int              `json:"timed"` // panics with the world on screen
	MS    telemetry.Spread `json:"ms"`
	// CPUMS is what the process used meanwhile. Much less than MS shows a busy machine.
	CPUMS telemetry.Spread `json:"cpu_ms"`
	// Slowest lists the panics that the slowest recovery had to get over.
	Slowest []string `json:"slowest"`
}

// Memory is what is in use at one moment.
type Memory struct {
	Seconds    float64 `json:"seconds"`
	HeapMB     float64 `json:"heap_mb"`
	GPUMB      float64 `json:"gpu_mb"`
	GLObjects  int     `json:"gl_objects"`
	Goroutines int     `json:"goroutines"`
}

func (r *Result) judge(cfg Config) {
	r.Broken = append([]string{}, r.Broken...) // a list in JSON, even if empty
	promise := func(kept bool, otherwise string) {
		if !kept {
			r.Broken = append(r.Broken, otherwise)
		}
	}
	promise(r.Errors == 0, "something failed by itself: see the log")
	promise(r.Connections <= 1+r.ServerRestarts, "a session was lost")
	promise(r.Chat.Lost+r.Chat.Doubled == 0, "chat was lost or doubled")
	promise(r.Recovery.MS.Max <= milliseconds(cfg.Recovery), fmt.Sprintf("the picture took over %v to be whole", cfg.Recovery))
	promise(r.IdleCPUPercent <= idlePercent, "the CPU was not idle")
	if len(r.Memory) > 1 {
		before, after := r.Memory[0], r.Memory[len(r.Memory)-1]
		promise(after.HeapMB <= before.HeapMB*heapSlack+heapSlackMB, "the heap grew")
		promise(after.Goroutines <= before.Goroutines+goroutineSlack, "goroutines leaked")
		promise(after.GLObjects <= before.GLObjects, "GL objects leaked")
	}
}

// Print writes r for a person.
func (r *Result) Print(w io.Writer) error {
	var b strings.Builder
	fmt.Fprintf(&b, "soak: %.0f s, seed %d, %s\n", r.Seconds, r.Seed, r.Renderer)
	fmt.Fprintf(&b, "panics: %d injected, %d of them in mid-handler and %d of those inside features; %d in all\n",
		r.Panics, r.MidHandlerPanics, r.FeaturePanics, r.Restarts)
	for _, role := range slices.Sorted(maps.Keys(r.PanicsBy)) {
		fmt.Fprintf(&b, "  %-9s", role)
		for _, kind := range slices.Sorted(maps.Keys(r.PanicsBy[role])) {
			fmt.Fprintf(&b, " %s=%d", kind, r.PanicsBy[role][kind])
		}
		fmt.Fprintln(&b)
	}
	fmt.Fprintf(&b, "other faults: %d packets dropped, %d delayed, %d server restarts, %d records corrupted\n",
		r.PacketsDropped, r.PacketsDelayed, r.ServerRestarts, r.RecordsCorrupted)
	fmt.Fprintf(&b, "play: %d connections, %d teleports, %.0f m on foot\n", r.Connections, r.Teleports, r.WalkedMetres)
	did := r.Play
	fmt.Fprintf(&b, "deeds: %d buffs, %d kills, %d corpses looted, %d purchases, %d sales, %d trades, %d script runs; %d commands refused\n",
		did.Buffs, did.Kills, did.Loots, did.Purchases, did.Sales, did.Trades, did.ScriptRuns, did.Refused)
	fmt.Fprintf(&b, "packs and enchantments equalled the server's %d times\n", did.Comparisons)
	fmt.Fprintf(&b, "chat: %d said, %d taken by their own panic, %d lost, %d doubled\n", r.Chat.Said, r.Chat.Panicked, r.Chat.Lost, r.Chat.Doubled)
	wall, cpu := r.Recovery.MS, r.Recovery.CPUMS
	fmt.Fprintf(&b, "picture whole after %d panics (p50 / p99 / max): %.0f / %.0f / %.0f ms, using %.0f / %.0f / %.0f ms of CPU\n",
		r.Recovery.Timed, wall.P50, wall.P99, wall.Max, cpu.P50, cpu.P99, cpu.Max)
	fmt.Fprintf(&b, "  the slowest: %s\n", strings.Join(r.Recovery.Slowest, ", "))
	for _, m := range r.Memory {
		fmt.Fprintf(&b, "at %.0f s: heap %.1f MB, GPU %.1f MB, %d GL objects, %d goroutines\n",
			m.Seconds, m.HeapMB, m.GPUMB, m.GLObjects, m.Goroutines)
	}
	fmt.Fprintf(&b, "idle: %.1f%% of a core\n", r.IdleCPUPercent)
	_, err := io.WriteString(w, b.String())
	return err
}
