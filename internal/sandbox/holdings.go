package sandbox

import (
	"context"
	"fmt"

	"acdream/internal/protocol/msg"
)

// Holdings is what a character has, for comparing with what its client believes.
type Holdings struct {
	Items         []HeldItem
	Enchantments  []msg.Layer // vitae too
	Coins, Burden int
}

// A HeldItem is a thing that a character carries or wears.
type HeldItem struct {
	GUID   msg.GUID
	Name   string
	Stack  int
	Pack   msg.GUID // 0 for what is worn
	Slot   int      // among its pack's items, or among the side packs
	WornOn uint32
}

// Holdings returns those of an account's character in the world. Any goroutine
// may call it. It waits for Serve, or for ctx to end.
func (s *Server) Holdings(ctx context.Context, account string) (Holdings, error) {
	found := make(chan *Holdings, 1)
	select {
	case s.queries <- func(r *realm) { found <- r.holdings(account) }:
	case <-ctx.Done():
		return Holdings{}, context.Cause(ctx)
	}
	held := <-found
	if held == nil {
		return Holdings{}, fmt.Errorf("the account %s has no character in the world", account)
	}
	return *held, nil
}

func (r *realm) holdings(account string) *Holdings {
	for _, p := range r.players {
		if p.session == nil || p.session.account.name != account {
			continue
		}
		held := &Holdings{Coins: p.coins(), Burden: p.burden()}
		held.addPack(p.object)
		for _, o := range p.contents.worn {
			held.Items = append(held.Items, HeldItem{GUID: o.GUID, Name: o.Weenie.Name, Stack: o.count(), WornOn: o.Weenie.Slot})
		}
		for _, e := range *r.enchantments(p.object) {
			held.Enchantments = append(held.Enchantments, e.Layer)
		}
		return held
	}
	return nil
}

func (h *Holdings) addPack(pack *object) {
	if pack.contents == nil {
		return
	}
	for _, list := range [][]*object{pack.contents.items, pack.contents.packs} {
		for slot, o := range list {
			h.Items = append(h.Items, HeldItem{GUID: o.GUID, Name: o.Weenie.Name, Stack: o.count(), Pack: pack.GUID, Slot: slot})
			h.addPack(o)
		}
	}
}
