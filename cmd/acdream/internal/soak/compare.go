package soak

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/sandbox"
	"acdream/messages/play"
)

// agreePatience is how long the client may lag behind the server.
const agreePatience = 30 * time.Second

// compare fails unless the client's packs and enchantments come to equal the server's.
func (r *run) compare(ctx context.Context) error {
	p := r.player(ctx)
	for start := time.Now(); ; p.pause() {
		views := p.view()
		if p.err != nil {
			return p.err
		}
		truth, err := r.server.sandbox.Holdings(ctx, account)
		if err != nil {
			return err
		}
		differing := differences(believed(views), truth)
		if len(differing) == 0 {
			r.result.Play.Comparisons++
			return nil
		}
		if time.Since(start) > agreePatience {
			return fmt.Errorf("the client and the server differ: %s", strings.Join(differing, ", "))
		}
	}
}

// believed returns the holdings that a client shows.
func believed(views play.Views) sandbox.Holdings {
	v := views.Inventory
	held := sandbox.Holdings{Coins: v.Coins, Burden: v.Burden}
	add := func(it play.Item, pack play.GUID, slot int) {
		held.Items = append(held.Items, sandbox.HeldItem{GUID: it.GUID, Name: it.Name, Stack: it.Stack, Pack: pack, Slot: slot, WornOn: it.WornOn})
	}
	for i, pack := range v.Packs {
		if i > 0 {
			add(pack.Item, v.Packs[0].GUID, i-1)
		}
		for slot, it := range pack.Items {
			add(it, pack.GUID, slot)
		}
	}
	for _, it := range v.Equipped {
		add(it, 0, 0)
	}
	for _, e := range views.Enchantments.Active {
		held.Enchantments = append(held.Enchantments, msg.Layer{Spell: uint16(e.Spell), Layer: uint16(e.Layer)})
	}
	if views.Enchantments.Vitae > 0 {
		held.Enchantments = append(held.Enchantments, msg.Layer{Spell: prop.VitaeSpell})
	}
	return held
}

// differences lists what one side has and the other lacks. A doubled thing is one.
func differences(client, server sandbox.Holdings) (found []string) {
	unmatched := describe(server)
	for _, line := range describe(client) {
		if i := slices.Index(unmatched, line); i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
		} else {
			found = append(found, "only the client has "+line)
		}
	}
	for _, line := range unmatched {
		found = append(found, "only the server has "+line)
	}
	return found
}

func describe(h sandbox.Holdings) []string {
	lines := []string{fmt.Sprintf("%d pyreals", h.Coins), fmt.Sprintf("a burden of %d", h.Burden)}
	for _, it := range h.Items {
		place := fmt.Sprintf("in slot %d of %08X", it.Slot, it.Pack)
		if it.WornOn != 0 {
			place = fmt.Sprintf("worn on %#x", it.WornOn)
		}
		lines = append(lines, fmt.Sprintf("%d of %s (%08X) %s", it.Stack, it.Name, it.GUID, place))
	}
	for _, e := range h.Enchantments {
		lines = append(lines, fmt.Sprintf("spell %d in layer %d", e.Spell, e.Layer))
	}
	return lines
}
