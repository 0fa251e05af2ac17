package rules

import (
	"fmt"
	"strings"

	"acdream/dat"
	"acdream/internal/demo/cast"
)

// titles words as many titles as the game has, so that any that a server grants can be shown.
func titles() (*dat.EnumNames, *dat.StringTable) {
	const english = 1
	ranks := strings.Fields(`Warden Friend Bane Seeker Keeper Scourge Herald Student Champion Walker Watcher Voice Hand Heir Guest
		Terror Servant Master Child Shield Blade Lantern Envoy Steward Survivor Singer Mender Breaker Reeve Pilgrim`)
	realms := strings.Fields(`Marches Fens Peaks Barrows Dunes Tides Pines Deeps Embers Frost Storm Dawn Dusk Roads Vaults
		Ruins Isles Wilds Hearth Stars Shadows Thorns Rivers Stones Mists Ashes Gates Moors Sands Winds`)
	plain := map[uint32]string{cast.TitleHunter: "Hunter", cast.TitleGuard: "Guard", cast.TitleScholar: "Scholar", cast.TitleWanderer: "Wanderer"}
	names, texts := &dat.EnumNames{}, &dat.StringTable{Language: english}
	for i := range len(ranks) * len(realms) {
		id := uint32(i) + 1
		text, ok := plain[id]
		if !ok {
			text = ranks[i%len(ranks)] + " of the " + realms[(i+i/len(ranks))%len(realms)]
		}
		name := fmt.Sprintf("ID_CharacterTitle_%d", id)
		names.Names = append(names.Names, dat.Pair[uint32, string]{Key: id, Value: name})
		texts.Entries = append(texts.Entries, dat.Pair[uint32, dat.Text]{Key: dat.Hash(name), Value: dat.Text{Strings: []string{text}}})
	}
	return names, texts
}

// materialNames is in the order of the game's numbers, from 1.
func materialNames() *dat.IDMap {
	var m dat.IDMap
	for i, name := range strings.Fields(`Ceramic Porcelain Cloth Linen Satin Silk Velvet Wool
		Gem Agate Amber Amethyst Aquamarine Azurite Black_Garnet Black_Opal Bloodstone Carnelian Citrine Diamond Emerald Fire_Opal
		Green_Garnet Green_Jade Hematite Imperial_Topaz Jet Lapis_Lazuli Lavender_Jade Malachite Moonstone Onyx Opal Peridot
		Red_Garnet Red_Jade Rose_Quartz Ruby Sapphire Smoky_Quartz Sunstone Tiger_Eye Tourmaline Turquoise White_Jade White_Quartz
		White_Sapphire Yellow_Garnet Yellow_Topaz Zircon
		Ivory Leather Armoredillo_Hide Gromnie_Hide Reedshark_Hide
		Metal Brass Bronze Copper Gold Iron Pyreal Silver Steel
		Stone Alabaster Granite Marble Obsidian Sandstone Serpentine
		Wood Ebony Mahogany Oak Pine Teak`) {
		m.Names = append(m.Names, dat.Pair[uint32, string]{Key: uint32(i) + 1, Value: name})
	}
	return &m
}
