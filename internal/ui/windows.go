// Package ui lists the windows of the game's interface. The packages under it
// are the kit that they are made with, and the windows themselves.
package ui

import (
	"acdream/internal/ui/book"
	"acdream/internal/ui/character"
	"acdream/internal/ui/chat"
	"acdream/internal/ui/combat"
	"acdream/internal/ui/company"
	"acdream/internal/ui/craft"
	"acdream/internal/ui/death"
	"acdream/internal/ui/enchantment"
	"acdream/internal/ui/examine"
	"acdream/internal/ui/fellowship"
	"acdream/internal/ui/hotbar"
	"acdream/internal/ui/house"
	"acdream/internal/ui/hud"
	"acdream/internal/ui/inventory"
	"acdream/internal/ui/magic"
	"acdream/internal/ui/options"
	"acdream/internal/ui/prompt"
	"acdream/internal/ui/scripts"
	"acdream/internal/ui/shop"
	"acdream/internal/ui/target"
	"acdream/internal/ui/trade"
	"acdream/internal/ui/window"
	"acdream/internal/ui/worldmap"
)

// Windows returns a new set of all the windows, for one character's stay. Of two
// panels the later is in front, and is offered keys and clicks first.
func Windows(scene *hud.Scene) []window.Window {
	return []window.Window{
		hud.Names(scene),
		hud.Damage(scene),
		hud.Jump(scene),
		hud.Radar(scene),
		hud.Vitals(scene),
		hud.Connection(scene),
		window.Buttons(),
		hotbar.Window(),
		worldmap.Arrow(scene),
		hud.Notice(),
		hud.LinkWarning(scene),
		death.Window(),
		fellowship.Panel(),
		target.Window(),
		combat.Window(),
		magic.Bar(),
		enchantment.Corner(),
		character.LevelBanner(),
		character.Window(),
		magic.Book(),
		enchantment.Window(),
		company.Window(),
		options.Window(),
		scripts.Window(),
		chat.Window(),
		inventory.Window(),
		inventory.Chest(),
		inventory.Aim(),
		shop.Window(),
		trade.Window(),
		book.Window(),
		craft.Window(),
		house.Window(),
		examine.Window(),
		worldmap.Window(scene),
		prompt.Window(),
	}
}
