package sandbox

// newFeatures has a line for each feature. The first to take a message or a use ends the search.
func newFeatures() []feature {
	return []feature{
		&appraisal{},
		&battles{},
		&books{},
		&casting{},
		&chat{},
		&chests{},
		&combat{},
		&crafts{},
		&crowd{},
		&deaths{},
		&doors{},
		&enchantments{},
		&exchanges{},
		&growth{},
		&guides{},
		&hotbar{},
		&inventory{},
		&lifestones{},
		&monsters{},
		&portals{},
		&props{},
		&quest{},
		&recovery{},
		&shops{},
		&spellbook{},
		&staff{},
	}
}
