// Package townsfolk is the table of home's named people, with what they say and what they ask for.
package townsfolk

import "tickmarch/sim/internal/fixed"

// Person is a place in the table.
type Person uint8

// The townsfolk.
const (
	Reeve Person = iota
	Smith
	Miller
	Healer
	Child
	PersonCount
)

// Mood is how the town fares.
type Mood uint8

// The moods.
const (
	Fed        Mood = iota
	Lean            // The granary is low.
	Starving        // It is empty.
	Mourning        // Many have died.
	Threatened      // The host's day is known.
	Saved           // Spring has come.
	moodCount
)

// Row is one of the townsfolk.
type Row struct {
	Name, Trade string
	Stands      fixed.Vec // tiles east and south of the middle of the square
	Says        [moodCount]string
}

var rows = [PersonCount]Row{
	Reeve: {"Aldith", "the reeve", fixed.Vec{X: 20, Y: -7}, [...]string{
		Fed:        "Welcome home. The town is fed, for now.",
		Lean:       "I have counted the sacks twice. It did not help.",
		Starving:   "The granary is swept bare. Bring grain, at any price.",
		Mourning:   "I strike names from the roll each week now.",
		Threatened: "Fight them or pay them, but be here when they come.",
		Saved:      "Spring, and we are still here. The town will not forget.",
	}},
	Smith: {"Wystan", "the smith", fixed.Vec{X: 23, Y: 20}, [...]string{
		Fed:        "Bring me iron, and I will find it a use.",
		Lean:       "It is hard to swing a hammer on half a loaf.",
		Starving:   "I have let the forge go out. Nobody can work the bellows.",
		Mourning:   "I make more coffin nails than horseshoes.",
		Threatened: "One of ours behind a wall is worth three of theirs.",
		Saved:      "Ploughshares again. I had missed them.",
	}},
	Miller: {"Godwin", "the miller", fixed.Vec{X: 9, Y: -27}, [...]string{
		Fed:        "The stones are turning. Grain keeps, so long as it is dry.",
		Lean:       "I can see the granary floor. I never liked that floor.",
		Starving:   "There is nothing to grind but acorns.",
		Mourning:   "Less flour goes out each day, and I know why.",
		Threatened: "Every sack that buys them off is one that we do not eat.",
		Saved:      "The blight is gone. This year I grind our own.",
	}},
	Healer: {"Merewen", "the healer", fixed.Vec{X: -8, Y: 26}, [...]string{
		Fed:        "Only coughs and blisters. Long may it last.",
		Lean:       "The mothers have begun to give their share away.",
		Starving:   "I have no herb for hunger. The old go first.",
		Mourning:   "I sat with every one of them. Do not let there be more.",
		Threatened: "I am boiling linen. I hope that I waste my time.",
		Saved:      "Two births this week, and no burial.",
	}},
	Child: {"Pip", "the miller's girl", fixed.Vec{X: 17, Y: -23}, [...]string{
		Fed:        "You're back! Did you see a wolf? Was it big?",
		Lean:       "Father says he ate at the mill. He didn't.",
		Starving:   "My tummy hurts. Is there anything in the cart?",
		Mourning:   "Nobody comes out to play any more.",
		Threatened: "I have a sling. I'm not scared. Are you?",
		Saved:      "I found a primrose! It's for you.",
	}},
}

// Row returns the person's row, which must not be changed.
func (p Person) Row() *Row { return &rows[p] }
