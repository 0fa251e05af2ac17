package play

// Character is the player's own figures.
type Character struct {
	Vitals Vitals
}

// Vitals is health, stamina and mana.
type Vitals struct{ Health, Stamina, Mana Vital }

// Vital is how much there is of one of them.
type Vital struct{ Current, Max int }
