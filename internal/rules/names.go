package rules

import "acdream/internal/protocol/prop"

// AttributeName returns an attribute's name, or nothing.
func AttributeName(id prop.Attribute) string { return attributeNames[id] }

// VitalName returns the name of health, stamina or mana, or nothing.
func VitalName(id prop.Vital) string { return vitalNames[(id+1)/2] }

var (
	attributeNames = map[prop.Attribute]string{
		prop.Strength: "Strength", prop.Endurance: "Endurance", prop.Quickness: "Quickness",
		prop.Coordination: "Coordination", prop.Focus: "Focus", prop.Self: "Self",
	}
	vitalNames = map[prop.Vital]string{1: "Health", 2: "Stamina", 3: "Mana"}
)
