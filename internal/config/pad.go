package config

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"tickmarch/platform"
)

// Watching holds the pad's bindings for replays, which override the map's. A pad has too few buttons to spare one.
const Watching Where = Below << 1

// MenuButton always opens the menu and can do nothing else, so that a pad is never locked out.
const MenuButton = platform.PadStart

var defaultButtons = map[Action]platform.PadButton{
	Menu: MenuButton, Pause: platform.PadUp, Enter: platform.PadY, Overview: platform.PadBack,
	Market: platform.PadX, Jobs: platform.PadLeft, Journal: platform.PadRight,

	March: platform.PadA, Halt: platform.PadB, UntilDawn: platform.PadDown,
	Rest: platform.PadLB, FastForward: platform.PadRB,
	Onward: platform.PadLS, Follow: platform.PadRS, ZoomOut: platform.PadLT, ZoomIn: platform.PadRT,

	Swing: platform.PadRT, Block: platform.PadLT, Jump: platform.PadA, Yield: platform.PadRS,
	Bolt: platform.PadRB, Heal: platform.PadLB, Ward: platform.PadB,
	OrderFollow: platform.PadDown, OrderHold: platform.PadLeft, OrderCharge: platform.PadRight,
	Company: platform.PadLS,

	TakeOver: platform.PadY,
}

// padWorlds narrows where some actions' buttons work. In the other world a board is a tab beside the market.
var padWorlds = map[Action]Where{TakeOver: Watching, Jobs: OnMap, Journal: OnMap, Company: Below}

func (b Binding) padWhere() Where { return cmp.Or(padWorlds[b.Action], b.Where) }

// TakesButton reports whether a pad's button may be bound to the action.
func (b Binding) TakesButton(button platform.PadButton) bool {
	return (button == MenuButton) == (b.Action == Menu)
}

func (b Binding) sharesButtonWith(other Binding) bool {
	return b.Action != other.Action && b.Button != 0 && b.Button == other.Button && b.padWhere()&other.padWhere() != 0
}

// PadAction returns what a pad's button does in a world, or "".
func (b Bindings) PadAction(button platform.PadButton, where Where) Action {
	for _, binding := range b {
		if binding.padWhere()&where != 0 && binding.Button == button && button != 0 {
			return binding.Action
		}
	}
	return ""
}

// Button returns an action's button on the pad, or 0.
func (b Bindings) Button(action Action) platform.PadButton {
	if at := b.index(action); at >= 0 {
		return b[at].Button
	}
	return 0
}

// BindButton is Bind for the pad. It leaves the keys alone.
func (b Bindings) BindButton(action Action, button platform.PadButton) (unbound []Binding) {
	target := &b[b.index(action)]
	target.Button = button
	for i := range b {
		if b[i].sharesButtonWith(*target) {
			b[i].Button = 0
			unbound = append(unbound, b[i])
		}
	}
	return unbound
}

// Reset gives every action its default keys and button.
func (b Bindings) Reset() { copy(b, defaultBindings()) }

// bindButton reads a line of [pad]. It may take a button from a default binding, but not from another line.
func (r *reader) bindButton(action Action, value *unstable.Node) error {
	at := r.Keys.index(action)
	if at < 0 {
		return errors.New("there is no such action; other settings go above [keys] and [pad]")
	}
	button, err := buttonOf(value)
	if err != nil {
		return err
	}
	if !r.Keys[at].TakesButton(button) {
		return fmt.Errorf("%v always opens the menu, and no other button does", MenuButton)
	}
	for _, unbound := range r.Keys.BindButton(action, button) {
		if _, set := r.lines["pad."+string(unbound.Action)]; set {
			return fmt.Errorf(boundTwice+`button, or ""`, button, unbound.Action, action)
		}
	}
	return nil
}

func buttonOf(value *unstable.Node) (platform.PadButton, error) {
	if value.Kind != unstable.String {
		return 0, errors.New(`it is one button in quotes, or "" for none`)
	}
	name := strings.TrimSpace(string(value.Data))
	button, ok := platform.PadButtonNamed(name)
	if !ok && name != "" {
		const names = "A, B, X, Y, LB, RB, LT, RT, LS, RS, Back, Up, Down, Left and Right"
		return 0, fmt.Errorf("there is no button %.40q; buttons have the names %s", name, names)
	}
	return button, nil
}

func padTemplate() string {
	text := "\n## A gamepad's buttons are named as on an Xbox pad. Any action above can have one, and \"\" is none.\n"
	text += "[pad]\n"
	for _, b := range defaultBindings() {
		if b.Button != 0 && b.Action != Menu {
			text += fmt.Sprintf("# %s = %q  # %s\n", b.Action, b.Button, b.Does)
		}
	}
	return text
}
