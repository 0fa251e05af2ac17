package sandbox

// newFeatures has a line for each feature. The first to take a message or a use ends the search.
func newFeatures() []feature {
	return []feature{
		&appraisal{},
		&battles{},
		&casting{},
		&chat{},
		&chests{},
		&combat{},
		&crowd{},
		&deaths{},
		&doors{},
		&enchantments{},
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
		&spellbook{},
		&staff{},
	}
}
