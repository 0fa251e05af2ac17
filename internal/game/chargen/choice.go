package chargen

import "acdream/internal/protocol/msg"

// Choice is a character in the making. Start from [Tables.Default], change Picks
// through [Tables.With], and set the other fields freely.
type Choice struct {
	Name       string
	Picks      [Features]int   // indices of each feature's Options
	Shades     [Shades]float64 // from 0 to 1
	Attributes [Attributes]int
	Skills     [msg.SkillCount]Training // by Skill.ID
}

// Feature is something that is picked from a list. Its options depend only on
// the features before it.
type Feature int

// The features, and their number.
const (
	Heritage Feature = iota
	Sex
	Template
	Town
	HairStyle
	HairColor
	Eyes
	EyeColor
	Nose
	Mouth
	Headgear
	HeadgearColor
	Shirt
	ShirtColor
	Trousers
	TrousersColor
	Footwear
	FootwearColor
	Features
)

func (f Feature) String() string {
	return [Features]string{
		"Heritage", "Sex", "Template", "Town", "Hair", "Hair colour", "Eyes", "Eye colour", "Nose", "Mouth",
		"Headgear", "Headgear colour", "Shirt", "Shirt colour", "Trousers", "Trousers colour", "Footwear", "Footwear colour",
	}[f]
}

// Shade is something whose colour is set on a scale.
type Shade int

// The shades, and their number.
const (
	SkinShade Shade = iota
	HairShade
	HeadgearShade
	ShirtShade
	TrousersShade
	FootwearShade
	Shades
)

func (s Shade) String() string {
	return [Shades]string{"Skin", "Hair shade", "Headgear shade", "Shirt shade", "Trousers shade", "Footwear shade"}[s]
}

// Attribute is one of the six that all else follows from.
type Attribute int

// The attributes, and their number.
const (
	Strength Attribute = iota
	Endurance
	Coordination
	Quickness
	Focus
	Self
	Attributes
)

// The range of a new character's attributes.
const (
	MinAttribute = 10
	MaxAttribute = 100
)

func (a Attribute) String() string {
	return [Attributes]string{"Strength", "Endurance", "Coordination", "Quickness", "Focus", "Self"}[a]
}

// Training is how well a skill is known.
type Training uint8

// The degrees of training. On the wire each is one more, and 0 is no such skill.
const (
	Untrained Training = iota
	Trained
	Specialized
)

func (t Training) String() string { return [...]string{"Untrained", "Trained", "Specialized"}[t] }
