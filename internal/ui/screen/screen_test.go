package screen_test

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
)

const (
	down   = platform.KeyDown
	enter  = platform.KeyEnter
	escape = platform.KeyEscape
)

var verb = screen.Verb

// show opens a sheet whose buttons save, and open a page that quits.
func show(r *uirig.Rig, layer screen.Layer, graceTurns int) {
	s, page := &widget.Sheet{Width: 300}, &widget.Sheet{Width: 300}
	s.AddButton("Save", r.Screens.Emits(verb(command.Save)))
	s.AddButton("More", func() { page.Open(r.Screens) })
	page.Add(&widget.List{
		Count:  50,
		Word:   text.Line.Int,
		Choose: func(int) { r.Screens.Emit(verb(command.Quit)) },
	})
	r.Screens.Show(layer, s, graceTurns)
}

func TestAScreenGoesUnderThoseOfHigherLayersAndClosesWithItsPages(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Menu, 0)
	r.Press("More")
	page := r.Screens.Top()
	show(r, screen.Board, 0)
	if r.Screens.Top() != page || r.Screens.Len() != 3 {
		t.Errorf("the board is over the menu's page, among %d screens", r.Screens.Len())
	}
	if !r.Screens.Close(screen.Menu) || !r.Screens.OnTop(screen.Board) || r.Screens.Close(screen.Menu) {
		t.Error("the menu does not close once, with its page")
	}
}

func TestAnUnaskedScreenIgnoresItsFirstSecondAndThenAPointerThatHasNotMoved(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Death, screen.FullGrace)
	x, y := r.Find("Save")
	r.Turns(63)
	r.Send(platform.Event{Kind: platform.MouseMove, X: x, Y: y, DX: 300})
	r.Jab(x, y)
	if !r.Key(enter) || !r.Key(escape) || r.Key(platform.KeyBacktick) {
		t.Error("Enter or Escape reaches the game, or the console's key does not")
	}
	r.Turns(1)
	r.Send(platform.Event{Kind: platform.MouseMove, X: x + 2, Y: y, DX: 2})
	r.Jab(x+2, y)
	r.Send(platform.Event{Kind: platform.KeyPress, Key: down, Repeat: true}) // held since the fight
	r.WantMade()
	r.Key(enter)
	r.Click(x+20, y)
	r.WantMade(verb(command.Save), verb(command.Save))
}

func TestAScreenWithAShortGraceTakesAStillPointersClickAfterASecond(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Board, 20)
	x, y := r.Find("Save")
	r.Turns(63)
	r.Jab(x, y)
	r.WantMade()
	r.Turns(1)
	r.Jab(x, y)
	r.WantMade(verb(command.Save))
}

func TestADoubleClickActsOnOneScreen(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Menu, 0)
	x, y := r.Find("More")
	r.Click(x, y)
	for range 3 {
		r.Turns(31)
		r.Jab(x+1, y)
	}
	r.WantMade()
	r.Jab(x+30, y)
	if len(r.Made) != 1 {
		t.Errorf("a click somewhere else made %+v", r.Made)
	}
	r.Screens.Reset()
	if !r.Jab(x+30, y) {
		t.Error("the second click on a save reaches the map")
	}
	r.Turns(32)
	if first, second := r.Jab(x+30, y), r.Jab(x+30, y); first || second {
		t.Error("later clicks are kept from the map")
	}
}

func TestADoubleTapOnEnterActsOnOneScreen(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Menu, 0)
	r.Tap(enter)
	r.Screens.Close(screen.Menu)
	r.Turns(15)
	if !r.Key(enter) {
		t.Error("the second tap goes down into the cell")
	}
	r.Turns(16)
	if r.Key(enter) {
		t.Error("a later tap is kept from the game")
	}
}

func TestHoldingEnterPressesAButtonOnce(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Menu, 0)
	r.Tap(enter)
	r.Wait()
	r.Send(platform.Event{Kind: platform.KeyPress, Key: enter, Repeat: true})
	r.WantMade(verb(command.Save))
}

func TestWhatIsPressedWhileAWorldIsMadeDoesNotActInIt(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Menu, 0)
	r.Press("Save")
	r.Screens.Reset()
	r.Turns(1)
	if !r.Jab(600, 20) || !r.Key(enter) {
		t.Error("an impatient click or Enter reaches the new world")
	}
	r.Turns(1)
	if r.Jab(600, 20) {
		t.Error("a later click is kept from it")
	}
}

func TestADoubleClickThatClosesTheMenuSwingsNoSword(t *testing.T) {
	r := uirig.New(t, 0)
	show(r, screen.Menu, 0)
	r.Press("Save")
	r.Screens.Close(screen.Menu)
	r.Turns(9)
	if swing := platform.LeftButton.Key(); !r.Key(swing) || r.Key(swing) {
		t.Error("the second click swings, or the third does not")
	}
}
