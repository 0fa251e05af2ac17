package icon

// A Glyph is a picture that can be painted in any colour.
type Glyph int

// The glyphs of spells and components, and then those of things and skills.
const (
	Blade Glyph = iota
	Rod
	Cuirass
	Flask
	Scarab
	Herb
	Powder
	Talisman
	Taper
	Dart
	Lob
	Flick
	Fan
	Hail
	Heart
	Spark
	Drop
	Cycle
	Swap
	Ward
	Fist
	Anvil
	Wing
	Target
	Eye
	Star
	Skull
	Rune
	Swirl
	Lock

	sword
	crossedSwords
	dagger
	mace
	axe
	spear
	shield
	arrows
	bow
	crossbow
	staff
	helm
	vambrace
	shirt
	trousers
	boot
	hat
	pack
	coins
	potion
	bread
	apple
	meat
	key
	lockpick
	book
	gem
	crystal
	ring
	necklace
	scroll
	letter
	healingKit
	hammer
	sack
	pelt
	goblet
	orb
	chest
	sign
	paw
	bust
	mask
	crown
	banner
)

func painters() []func(b brush, color uint32) {
	return []func(brush, uint32){
		Blade: paintBlade, Rod: paintRod, Cuirass: paintCuirass, Flask: paintFlask, Scarab: paintScarab,
		Herb: paintHerb, Powder: paintPowder, Talisman: paintTalisman, Taper: paintTaper, Dart: paintDart,
		Lob: paintLob, Flick: paintFlick, Fan: paintFan, Hail: paintHail, Heart: paintHeart,
		Spark: paintSpark, Drop: paintDrop, Cycle: paintCycle, Swap: paintSwap, Ward: paintWard,
		Fist: paintFist, Anvil: paintAnvil, Wing: paintWing, Target: paintTarget, Eye: paintEye,
		Star: paintStar, Skull: paintSkull, Rune: paintRune, Swirl: paintSwirl, Lock: paintLock,
		sword: paintSword, crossedSwords: paintCrossedSwords, dagger: paintDagger, mace: paintMace, axe: paintAxe,
		spear: paintSpear, shield: paintShield, arrows: paintArrows, bow: paintBow, crossbow: paintCrossbow,
		staff: paintStaff, helm: paintHelm, vambrace: paintVambrace, shirt: paintShirt, trousers: paintTrousers,
		boot: paintBoot, hat: paintHat, pack: paintPack, coins: paintCoins, potion: paintPotion,
		bread: paintBread, apple: paintApple, meat: paintMeat, key: paintKey, lockpick: paintLockpick,
		book: paintBook, gem: paintGem, crystal: paintCrystal, ring: paintRing, necklace: paintNecklace,
		scroll: paintScroll, letter: paintLetter, healingKit: paintHealingKit, hammer: paintHammer, sack: paintSack,
		pelt: paintPelt, goblet: paintGoblet, orb: paintOrb, chest: paintChest, sign: paintSign,
		paw: paintPaw, bust: paintBust, mask: paintMask, crown: paintCrown, banner: paintBanner,
	}
}
