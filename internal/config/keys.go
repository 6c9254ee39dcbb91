package config

import (
	"slices"

	"tickmarch/platform"
)

// Action is something that a key or a button can do. Its value is its name in the settings file.
type Action string

// The actions. The default bindings say what each does.
const (
	Menu        Action = "menu"
	Pause       Action = "pause"
	Step        Action = "step"
	Enter       Action = "enter"
	Up          Action = "up"
	Left        Action = "left"
	Down        Action = "down"
	Right       Action = "right"
	Overview    Action = "overview"
	HUD         Action = "hud"
	Save        Action = "save"
	Load        Action = "load"
	Fullscreen  Action = "fullscreen"
	Screenshot  Action = "screenshot"
	Console     Action = "console"
	TakeOver    Action = "take_over"
	MapPause    Action = "map_pause"
	Rest        Action = "rest"
	FastForward Action = "fast_forward"
	Halt        Action = "halt"
	Follow      Action = "follow"
	ZoomIn      Action = "zoom_in"
	ZoomOut     Action = "zoom_out"
	Swing       Action = "swing"
	Jump        Action = "jump"
	Bolt        Action = "bolt"
	Heal        Action = "heal"
	Ward        Action = "ward"
	Market      Action = "market"
	Jobs        Action = "jobs"
	Journal     Action = "journal"
	UntilDawn   Action = "until_dawn"
	Onward      Action = "onward"
	Yield       Action = "yield"
	Block       Action = "block"
	March       Action = "march"
	Company     Action = "company"
	Home        Action = "home"
	Ledger      Action = "ledger"
	Calendar    Action = "calendar"
	OrderFollow Action = "order_follow"
	OrderHold   Action = "order_hold"
	OrderCharge Action = "order_charge"
)

// Where is a set of the worlds in which a key works.
type Where uint8

// The worlds.
const (
	OnMap Where = 1 << iota
	Below
	Everywhere = OnMap | Below
)

// MenuKey always opens the menu and can do nothing else, so that a keyboard is never locked out.
const MenuKey = platform.KeyEscape

// Binding is an action, its keys and its button on a gamepad.
type Binding struct {
	Action Action
	Where  Where
	Does   string
	Keys   []platform.Key
	Button platform.PadButton // or 0
}

// Takes reports whether a key may be bound to the action. On the map and on screens the left button is the pointer's.
func (b Binding) Takes(key platform.Key) bool {
	if key == MenuKey {
		return b.Action == Menu
	}
	return key.String() != "" && (key != platform.LeftButton.Key() || b.Where == Below)
}

// Bindings holds one binding for each action.
type Bindings []Binding

func defaultBindings() Bindings {
	bind := func(action Action, where Where, does string, keys ...platform.Key) Binding {
		return Binding{action, where, does, keys, defaultButtons[action]}
	}
	return Bindings{
		bind(Menu, Everywhere, "menu", MenuKey),
		bind(Pause, Everywhere, "pause", platform.KeyP),
		bind(Step, Everywhere, "single step", platform.KeyPeriod),
		bind(Enter, Everywhere, "enter or leave the cell", platform.KeyEnter, platform.KeyKeypadEnter),
		bind(Up, Everywhere, "pan up; walk forwards", platform.KeyW, platform.KeyUp),
		bind(Left, Everywhere, "pan or walk left", platform.KeyA, platform.KeyLeft),
		bind(Down, Everywhere, "pan down; walk back", platform.KeyS, platform.KeyDown),
		bind(Right, Everywhere, "pan or walk right", platform.KeyD, platform.KeyRight),
		bind(Overview, Everywhere, "world overview", platform.KeyM),
		bind(HUD, Everywhere, "the debug HUD's details", platform.KeyF3),
		bind(Save, Everywhere, "quicksave", platform.KeyF5),
		bind(Load, Everywhere, "load the quicksave", platform.KeyF9),
		bind(Fullscreen, Everywhere, "full screen", platform.KeyF11),
		bind(Screenshot, Everywhere, "screenshot", platform.KeyF12),
		bind(Console, Everywhere, "console", platform.KeyBacktick),
		bind(TakeOver, Everywhere, "take over a replay", platform.KeyT),
		bind(Market, Everywhere, "market", platform.KeyB),
		bind(Ledger, Everywhere, "ledger", platform.KeyV),
		bind(Jobs, Everywhere, "jobs", platform.KeyJ),
		bind(Journal, Everywhere, "journal", platform.KeyL),
		bind(Company, Everywhere, "company", platform.KeyK),
		bind(Home, Everywhere, "home", platform.KeyO),
		bind(Calendar, Everywhere, "calendar", platform.KeyN),
		bind(March, OnMap, "march to the pointer"),
		bind(MapPause, OnMap, "pause", platform.KeySpace),
		bind(Rest, OnMap, "rest, or wake", platform.KeyZ),
		bind(UntilDawn, OnMap, "rest until dawn", platform.KeyX),
		bind(Onward, OnMap, "march on", platform.KeyG),
		bind(FastForward, OnMap, "fast-forward", platform.KeyTab),
		bind(Halt, OnMap, "halt the march", platform.KeyH),
		bind(Follow, OnMap, "follow the player", platform.KeyC),
		bind(ZoomIn, OnMap, "zoom in", platform.KeyEquals),
		bind(ZoomOut, OnMap, "zoom out", platform.KeyMinus),
		bind(Swing, Below, "swing the sword", platform.LeftButton.Key()),
		bind(Block, Below, "hold to block", platform.RightButton.Key(), platform.KeyQ),
		bind(Yield, Below, "pay ambushers off", platform.KeyY),
		bind(Jump, Below, "jump", platform.KeySpace),
		bind(Bolt, Below, "cast a bolt", platform.Key1),
		bind(Heal, Below, "heal", platform.Key2),
		bind(Ward, Below, "raise or drop the ward", platform.Key3),
		bind(OrderFollow, Below, "order: follow me", platform.KeyZ),
		bind(OrderHold, Below, "order: hold your ground", platform.KeyX),
		bind(OrderCharge, Below, "order: charge", platform.KeyC),
	}
}

// Action returns what a key does in a world, or "".
func (b Bindings) Action(key platform.Key, where Where) Action {
	for _, binding := range b {
		if binding.Where&where != 0 && slices.Contains(binding.Keys, key) {
			return binding.Action
		}
	}
	return ""
}

// Keys returns the keys of an action.
func (b Bindings) Keys(action Action) []platform.Key {
	if at := b.index(action); at >= 0 {
		return b[at].Keys
	}
	return nil
}

// Does says what an action is for.
func (b Bindings) Does(action Action) string { return b[b.index(action)].Does }

// Bind makes the key an action's only one, apart from the menu's own.
// It returns the actions that lost it, since a key does one thing in a world.
func (b Bindings) Bind(action Action, key platform.Key) (unbound []Binding) {
	target := &b[b.index(action)]
	for i := range b {
		other := &b[i]
		if other != target && other.Where&target.Where != 0 && slices.Contains(other.Keys, key) {
			other.Keys = slices.DeleteFunc(slices.Clone(other.Keys), func(k platform.Key) bool { return k == key })
			unbound = append(unbound, *other)
		}
	}
	target.Keys = []platform.Key{key}
	b.keepMenuKey()
	return unbound
}

func (b Bindings) keepMenuKey() {
	if menu := &b[b.index(Menu)]; !slices.Contains(menu.Keys, MenuKey) {
		menu.Keys = append(menu.Keys, MenuKey)
	}
}

func (b Bindings) index(action Action) int {
	return slices.IndexFunc(b, func(binding Binding) bool { return binding.Action == action })
}
