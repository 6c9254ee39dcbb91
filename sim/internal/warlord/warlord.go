// Package warlord is the host that comes for home in winter: who leads it, how it grows, and its odds at the walls.
package warlord

// Row is all about a warlord.
type Row struct {
	Name  string
	Trait string // a sentence for the player, which hints at the best answer

	Band           int // the warlord's own men
	Sworn          int // whom the lairs raise in a year, if they are left alone
	TributePercent int // of the usual
	WallsPercent   int // of the host's nerve that is left before walls
}

// Rows are the warlords, of whom the seed draws one. Their places are stored in saves.
var Rows = [...]Row{
	{
		Name: "Osric Goldtooth", Trait: "He is greedy, and would sooner be paid than fight: his tribute is low.",
		Band: 385, Sworn: 145, TributePercent: 65, WallsPercent: 100,
	},
	{
		Name: "Sigrid Crowfeeder", Trait: "She has few men of her own: without the lairs she is nothing.",
		Band: 170, Sworn: 415, TributePercent: 130, WallsPercent: 100,
	},
	{
		Name: "Hrolf the Rash", Trait: "His men are many and have no patience: they break on walls.",
		Band: 400, Sworn: 100, TributePercent: 140, WallsPercent: 78,
	},
}
