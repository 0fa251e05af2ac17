package soak

import (
	"context"
	"fmt"
	"slices"

	"acdream/messages/play"
)

// The game's classes and spells.
const (
	drudgeClass  = 7
	pyrealClass  = 273
	maceClass    = 331
	swordClass   = 350
	scarabClass  = 691
	smithClass   = 712
	pumpkinClass = 8232
	wandClass    = 12748
	taperClass   = 20631

	armorSelf = 24
)

// adventure goes home, does each deed once, and counts it.
func (r *run) adventure(ctx context.Context) error {
	if err := r.travel(ctx, home); err != nil {
		return err
	}
	p := r.player(ctx)
	partner, leave := r.startPartner(ctx)
	defer leave()
	counts := &r.result.Play
	for _, deed := range []struct {
		what  string
		try   func(play.Views) bool
		count *int
	}{
		{"cast a buff", p.buff, &counts.Buffs},
		{"kill a drudge", p.kill, &counts.Kills},
		{"loot a corpse", p.loot, &counts.Loots},
		{"buy a mace", p.buy, &counts.Purchases},
		{"sell a mace", p.sell, &counts.Sales},
		{"trade with a player", func(v play.Views) bool { return p.trade(v, partner) }, &counts.Trades},
		{"have the script move coins", p.runScript, &counts.ScriptRuns},
	} {
		if err := p.persist(deed.what, deed.try); err != nil {
			return err
		}
		*deed.count++
		r.log.Debug("done", "deed", deed.what)
	}
	return nil
}

// has reports whether the player has so many of a class, and asks the server for them if not.
func (p *player) has(v play.Views, class uint32, count int) bool {
	enough := func(v play.Views) bool { return v.Inventory.Count(class) >= count }
	if !enough(v) && p.do(play.Type{Line: fmt.Sprintf("@ci %d %d", class, count)}) {
		p.soon(enough)
	}
	return enough(v)
}

func (p *player) wields(v play.Views, class uint32) bool {
	if !p.has(v, class, 1) {
		return false
	}
	it := v.Inventory.OfClass(class)
	return it.WornOn != 0 || p.do(play.Wield{GUID: it.GUID})
}

// nearest returns the nearest object within some metres that fits, or 0.
func nearest(v play.Views, metres float32, fits func(play.Object) bool) (guid play.GUID) {
	for _, o := range v.Objects.Others {
		if o.Distance < metres && fits(o) {
			guid = o.GUID
			metres = o.Distance
		}
	}
	return guid
}

const fightM = 15

func drudge(v play.Views) play.GUID {
	return nearest(v, fightM, func(o play.Object) bool { return o.Class == drudgeClass && o.Kind == play.KindMonster })
}

func corpse(v play.Views) play.GUID {
	return nearest(v, fightM, func(o play.Object) bool { return o.Kind == play.KindCorpse })
}

func (p *player) buff(v play.Views) bool {
	return p.has(v, scarabClass, 2) && p.has(v, taperClass, 10) && p.wields(v, wandClass) &&
		p.do(play.Cast{Spell: armorSelf}) &&
		p.soon(func(v play.Views) bool {
			return slices.ContainsFunc(v.Enchantments.Active, func(e play.Enchantment) bool { return e.Spell == armorSelf })
		})
}

func (p *player) kill(v play.Views) bool {
	if !p.wields(v, swordClass) {
		return false
	}
	foe := drudge(v)
	if foe == 0 {
		p.do(play.Type{Line: fmt.Sprint("@create ", drudgeClass)})
		p.soon(func(v play.Views) bool { return drudge(v) != 0 })
		return false
	}
	p.do(play.Attack{GUID: foe})
	return p.soon(func(v play.Views) bool { return v.Objects.Find(foe) == nil && corpse(v) != 0 })
}

func (p *player) loot(v play.Views) bool {
	body := corpse(v)
	switch {
	case len(v.Inventory.Chest) > 0:
		return p.do(play.TakeAll{}) && p.do(play.CloseChest{})
	case body == 0: // it has rotted, or the player has died
		p.kill(v)
	case p.do(play.Use{GUID: body}):
		p.soon(func(v play.Views) bool { return len(v.Inventory.Chest) > 0 })
	}
	return false
}

// shopping reports whether the smith's shop is open, and opens it if not.
func (p *player) shopping(v play.Views) bool {
	const townM = 100
	smith := nearest(v, townM, func(o play.Object) bool { return o.Class == smithClass })
	if v.Shop.Vendor == 0 {
		p.do(play.GoTo{GUID: smith})
		p.do(play.Use{GUID: smith})
	}
	return v.Shop.Vendor != 0
}

func (p *player) buy(v play.Views) bool {
	if !p.has(v, pyrealClass, 1000) || !p.shopping(v) {
		return false
	}
	mace := v.Shop.OfClass(maceClass)
	return mace != nil && p.do(play.Buy{GUID: mace.GUID})
}

func (p *player) sell(v play.Views) bool {
	return p.has(v, maceClass, 1) && p.shopping(v) && p.do(play.Sell{GUID: v.Inventory.OfClass(maceClass).GUID})
}

// runScript presses the button of soak.lua, whose window's title then changes.
func (p *player) runScript(v play.Views) bool {
	title := func(v play.Views) string {
		for _, s := range v.Scripts.Running {
			if s.Owner == luaName {
				return s.Title
			}
		}
		return ""
	}
	return p.has(v, pyrealClass, 1000) && p.do(play.Press{Owner: luaName, Button: "Shuffle"}) &&
		p.soon(func(now play.Views) bool { return title(now) != title(v) })
}
