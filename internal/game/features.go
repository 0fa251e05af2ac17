package game

import (
	"acdream/internal/game/allegiance"
	"acdream/internal/game/book"
	"acdream/internal/game/combat"
	"acdream/internal/game/consent"
	"acdream/internal/game/contract"
	"acdream/internal/game/craft"
	"acdream/internal/game/death"
	"acdream/internal/game/enchantment"
	"acdream/internal/game/examine"
	"acdream/internal/game/feature"
	"acdream/internal/game/fellowship"
	"acdream/internal/game/friends"
	"acdream/internal/game/hotbar"
	"acdream/internal/game/house"
	"acdream/internal/game/inventory"
	"acdream/internal/game/magic"
	"acdream/internal/game/options"
	"acdream/internal/game/pose"
	"acdream/internal/game/prompt"
	"acdream/internal/game/scripts"
	"acdream/internal/game/shop"
	"acdream/internal/game/squelch"
	"acdream/internal/game/target"
	"acdream/internal/game/trade"
	"acdream/internal/game/travel"
	"acdream/internal/game/use"
	"acdream/internal/game/walk"
	"acdream/internal/game/waypoint"
)

// listFeatures makes the features, in the order in which they are called.
func listFeatures(w *World, env feature.Env) []feature.Feature {
	objects := w.objects
	replies := feature.NewReplies(env)
	return []feature.Feature{
		scripts.New(env), // first, so that it sees a typed line before the chat does
		w.chat,
		walk.New(env, objects, w.figures, w.config.Dats), // early, to see the commands that end a walk
		w.character,
		target.New(env, objects),
		combat.New(env, objects),
		death.New(env, objects),
		waypoint.New(env, objects),
		prompt.New(env, objects),
		inventory.New(env, objects, w.character.Capacity),
		hotbar.New(env),
		enchantment.New(env),
		magic.New(env, objects, func() string { return w.link.Account }),
		shop.New(env, objects),
		trade.New(env, objects),
		book.New(env, objects),
		craft.New(env),
		examine.New(env, objects), // after those whose things can be examined
		use.New(env, objects),
		options.New(env),
		fellowship.New(env, objects, replies),
		allegiance.New(env, objects, replies),
		friends.New(env, replies),
		squelch.New(env, replies),
		contract.New(env, replies),
		house.New(env, objects, replies),
		travel.New(env),
		consent.New(env),
		pose.New(env, w.motion.Strike),
		replies,
		w.motion, // last, so that others see a movement key before the server does
	}
}
