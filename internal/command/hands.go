package command

import (
	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// The verbs that only keys and the mouse make. They take the same way as the typed ones.
const (
	Steer   Verb = "steer"   // X, Y: the walk that the held keys ask for, on every turn
	Brace   Verb = "brace"   // X: 1 while the block's key is held, and else 0, on every turn
	Pan     Verb = "pan"     // X, Y: pixels
	ZoomBy  Verb = "zoomby"  // X: levels; about the pointer if Given
	Console Verb = "console" // opens it
	Retry   Verb = "retry"   // loads this game's newest living save
	Delete  Verb = "delete"  // Text: a save that the menu lists
)

// FastSpeed is that of the fast-forward key and button.
const FastSpeed = 4 * promote.Normal

// UntilDawn is the command of that key and button.
var UntilDawn = Command{Verb: Dawn}

// CampUntilDawn is Dawn with no room. It keeps a march, to go on with when the markets open.
var CampUntilDawn = Command{Verb: Camp, N: sim.Dawn * 60, Given: true}

// OnCell is a command that takes a cell.
func OnCell(verb Verb, cell sim.Cell) Command {
	return Command{Verb: verb, X: int32(cell.X()), Y: int32(cell.Y()), Given: true}
}
