// Package screen is the stack of open screens. It gives input to the top one, and collects the commands that they make.
package screen

import (
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/platform"
)

// Layer orders the stack, so that a screen opened from the console goes beneath it.
type Layer uint8

// The layers, from the bottom.
const (
	Title Layer = iota
	Death
	Decision
	Overview
	Board
	News // what the world has to tell, which holds it still until it is read
	Menu
	Question
	Console
)

// Screen is anything that can be on the stack.
type Screen interface {
	// Handle reports whether the screen used an event. If not, it goes on to the game.
	Handle(e platform.Event, action config.Action) bool
	Draw(*canvas.Canvas)
}

type entry struct {
	Screen
	layer Layer
	grace inputGrace
}

// Stack is the open screens. Its zero value is empty.
type Stack struct {
	open     []entry
	debounce debounce
	commands []command.Command
}

func (s *Stack) top() *entry { return &s.open[len(s.open)-1] }

func (s *Stack) Len() int           { return len(s.open) }
func (s *Stack) OnTop(l Layer) bool { return s.Len() > 0 && s.top().layer == l }

func (s *Stack) Has(l Layer) bool {
	return slices.ContainsFunc(s.open, func(e entry) bool { return e.layer == l })
}

// Top is nil if the stack is empty.
func (s *Stack) Top() Screen {
	if s.Len() == 0 {
		return nil
	}
	return s.top().Screen
}

// Show puts a screen in the place of its layer's. One that the player did not ask for is given some turns of grace,
// in which it ignores input.
func (s *Stack) Show(l Layer, next Screen, graceTurns int) {
	s.Close(l)
	at := s.Len()
	for at > 0 && s.open[at-1].layer > l {
		at--
	}
	s.open = slices.Insert(s.open, at, entry{next, l, newGrace(graceTurns)})
}

// Push puts a page over the top screen, in the same layer.
func (s *Stack) Push(page Screen) { s.open = append(s.open, entry{Screen: page, layer: s.top().layer}) }

// Remove closes one screen.
func (s *Stack) Remove(gone Screen) {
	s.open = slices.DeleteFunc(s.open, func(e entry) bool { return e.Screen == gone })
}

// Close closes a layer's screen and its pages, and reports whether there was any.
func (s *Stack) Close(l Layer) bool {
	before := s.Len()
	s.open = slices.DeleteFunc(s.open, func(e entry) bool { return e.layer == l })
	return s.Len() < before
}

// Reset closes all but the console, for a new world.
func (s *Stack) Reset() {
	s.debounce.worldReplaced()
	s.open = slices.DeleteFunc(s.open, func(e entry) bool { return e.layer != Console })
}

// Emit queues commands for the game.
func (s *Stack) Emit(commands ...command.Command) { s.commands = append(s.commands, commands...) }

// Emits returns a button's action that queues commands.
func (s *Stack) Emits(commands ...command.Command) func() { return func() { s.Emit(commands...) } }

// TakeCommands empties the queue. The result is valid until the next Emit.
func (s *Stack) TakeCommands() []command.Command {
	taken := s.commands
	s.commands = s.commands[:0]
	return taken
}

// Verb is a command that has no arguments.
func Verb(v command.Verb) command.Command { return command.Command{Verb: v} }

// Turn counts the input guards down, and calls Turn on each screen that has one.
func (s *Stack) Turn() {
	s.debounce.turn(s.Top())
	for i, e := range s.open {
		s.open[i].grace.turn()
		if live, ok := e.Screen.(interface{ Turn() }); ok {
			live.Turn()
		}
	}
}

// Handle gives an event to the top screen, and reports whether that or a guard used it.
// A pointer that has moved by no more than the slop, in pixels, counts as still.
func (s *Stack) Handle(e platform.Event, action config.Action, slop float32) (used bool) {
	switch {
	case s.debounce.swallows(e, s.Top(), s.OnTop(Console), slop):
		return true
	case s.Len() == 0:
		return false
	case s.top().grace.ignores(e):
		return e.Kind != platform.KeyPress || !Harmless(action)
	case s.OnTop(Console) && s.Len() > 1 && (e.Kind == platform.MouseRelease || e.Kind == platform.FocusLost):
		s.open[s.Len()-2].Handle(e, action) // a drag may have begun there before the console opened
	}
	return s.top().Handle(e, action)
}

// Draw shows the top screen, and the one beneath if that is the console, which leaves it room.
func (s *Stack) Draw(c *canvas.Canvas) {
	for _, e := range slices.Backward(s.open) {
		e.Draw(c)
		if e.layer != Console {
			return
		}
	}
}
