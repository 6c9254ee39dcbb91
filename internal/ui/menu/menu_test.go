package menu

import (
	"errors"
	"slices"
	"testing"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/platform"
	"tickmarch/sim"
)

const (
	up     = platform.KeyUp
	down   = platform.KeyDown
	enter  = platform.KeyEnter
	escape = platform.KeyEscape
)

var verb = screen.Verb

type rig struct {
	*uirig.Rig
	menus   *Menus
	notices []session.Notice
}

func newRig(t *testing.T, saves int) *rig {
	r := &rig{Rig: uirig.New(t, saves)}
	options := &Options{Screens: r.Screens, Settings: &r.Settings, Keys: r.Keys, Display: r}
	options.Notify = func(n session.Notice) { r.notices = append(r.notices, n) }
	r.menus = &Menus{Screens: r.Screens, Game: r, Keys: r.Keys, Options: options}
	return r
}

// open goes from the menu along some buttons.
func (r *rig) open(path ...string) {
	r.menus.OpenMenu()
	r.Press(path...)
}

func TestTheMenuWorksByPointerAndByKeys(t *testing.T) {
	r := newRig(t, 0)
	r.open("Save")
	r.Tap(up, enter, up, enter)
	r.WantMade(verb(command.Save), verb(command.Back), verb(command.Quit))
	if !r.Click(1, 400) {
		t.Error("a click beside the menu reaches the map")
	}
}

func TestTheTitleOffersContinueFirstIfThereIsASave(t *testing.T) {
	r := newRig(t, 1)
	r.menus.ShowTitle()
	r.Tap(platform.KeyEscape, platform.KeyEnter)
	r.WantMade(verb(command.Continue))
}

func TestAReplayIsListedByWhatItsNameSays(t *testing.T) {
	for path, want := range map[string]string{
		"a/auto-campaign-7-day-12-3.replay": "Campaign  ·  world 7  ·  to day 12",
		"a/my 100%.replay":                  "my 100%",
	} {
		if got := replayName(store.ReplayEntry{Path: path}); string(got) != want {
			t.Errorf("%s reads %q", path, got)
		}
	}
}

func TestTheDeathScreenOffersTheBestWayBackAndTheOtherSaves(t *testing.T) {
	r := newRig(t, 0)
	r.Died = session.Death{Starved: true}
	r.menus.ShowDeath(true)
	r.Saves = []store.Entry{{Path: "fed", Tick: 4096, Summary: store.Summary{Outlook: sim.Sound}}, {Path: "old"}}
	r.Wait()
	r.Send(platform.Event{Kind: platform.MouseMove, X: 1, Y: 1, DX: 1})
	r.Press("Go back to 1 Spring, 12:00, with food")
	r.Press("Other saves…")
	r.Tap(down, enter)
	r.WantMade(command.Command{Verb: command.Retry}, load(r.Saves[1]))
}

func TestEachCauseOfDeathIsNamed(t *testing.T) {
	for death, want := range map[session.Death]string{
		{Starved: true}: "You starved on ", {Fell: true}: "A fall killed you on ",
		{By: sim.Archer}: "An arrow killed you on ", {By: sim.Wolf}: "A wolf killed you on ", {}: "",
	} {
		testbed.Equal(t, "the cause", string(appendCause(nil, death)), want)
	}
}

func TestASaveIsListedByItsTownDateCoinAndAge(t *testing.T) {
	r := newRig(t, 0)
	r.Now = store.Stamp(100 * time.Hour)
	save := store.Entry{Kind: store.Autosave, Tick: 4096, Label: store.Label{Condition: store.Safe}}
	save.Summary = store.Summary{Outlook: sim.Starving, Mode: sim.Campaign, Coin: 750, Home: [64]byte{'A', 's', 'h'}}
	for age, words := range map[time.Duration]string{
		59 * time.Second: "just now", time.Minute: "1 minute ago",
		47 * time.Hour: "47 hours ago", 99 * time.Hour: "4 days ago",
	} {
		save.Stamp = r.Now - store.Stamp(age)
		const about = "Ash  ·  1 Spring, year 1, 12:00  ·  750 coin  ·  autosave, no food  ·  "
		testbed.Equal(t, "the line", string(r.menus.appendSave(nil, save)), about+words)
	}
}

func TestDeletingASaveAsksFirst(t *testing.T) {
	r := newRig(t, 3)
	r.open("Load…")
	r.Tap(platform.KeyDelete, enter)
	r.WantMade()
	second := r.Sheet().Shown[1]
	r.Click(second.X+second.W-3, second.Y+3)
	r.Press("Delete it for good")
	r.WantMade(command.Command{Verb: command.Delete, Text: "1"})
	r.Saves = r.Saves[:2]
	r.Wait()
	if stops := r.Sheet().Stops(); stops != 3 {
		t.Errorf("the page has %d stops", stops)
	}
}

func TestTheQuestionStaysByDefault(t *testing.T) {
	r := newRig(t, 0)
	ask := func() { r.menus.AskToLeave(verb(command.New), errors.New("the disk is full")) }
	ask()
	if asked, seen := r.menus.Asking(command.New); !asked || seen {
		t.Error("the question is not open, or counts as seen")
	}
	r.Tap(enter)
	ask()
	r.Tap(down, enter)
	ask()
	r.Tap(up, enter)
	r.WantMade(verb(command.New), command.Command{Verb: command.New, Anyway: true})
	if r.Screens.Len() > 0 {
		t.Error("the question stays open")
	}
}

func TestAKeyFieldBindsTheNextKeyAndSaysWhoLostIt(t *testing.T) {
	r := newRig(t, 0)
	r.open("Keys")
	r.Tap(down, enter, escape)
	if keys := r.Settings.Keys.Keys(config.Pause); keys[0] != platform.KeyP || r.Sheet().Title != "Keys" {
		t.Errorf("Escape gave %v", keys)
	}
	r.Tap(enter, up)
	if len(r.notices) != 1 {
		t.Errorf("the notices are %v", r.notices)
	}
	keys := r.Settings.Keys
	if !slices.Equal(keys.Keys(config.Pause), []platform.Key{up}) ||
		!slices.Equal(keys.Keys(config.Up), []platform.Key{platform.KeyW}) {
		t.Errorf("pause is %v and up %v", keys.Keys(config.Pause), keys.Keys(config.Up))
	}
}

func TestAKeyFieldTakesWhatItsActionCanHave(t *testing.T) {
	click := func(button platform.Button, clicks uint8) platform.Event {
		return platform.Event{Kind: platform.MousePress, Button: button, Clicks: clicks}
	}
	key := func(key platform.Key) platform.Event { return platform.Event{Kind: platform.KeyPress, Key: key} }
	const capsLock = 57
	for _, c := range []struct {
		action    config.Action
		event     platform.Event
		want      platform.Key
		capturing bool
	}{
		{config.Rest, key(capsLock), capsLock, false},
		{config.Rest, click(4, 1), platform.Button(4).Key(), false},
		{config.Rest, click(platform.LeftButton, 1), platform.KeyQ, false},
		{config.Bolt, click(platform.LeftButton, 1), platform.LeftButton.Key(), false},
		{config.Bolt, click(platform.LeftButton, 2), platform.KeyQ, true},
		{config.Bolt, key(escape), platform.KeyQ, false},
		{config.Bolt, platform.Event{Kind: platform.FocusLost}, platform.KeyQ, false},
		{config.Menu, key(escape), escape, false},
		{config.Menu, key(capsLock), capsLock, false},
	} {
		r := newRig(t, 0)
		settings := &r.Settings
		settings.Keys.Bind(c.action, platform.KeyQ)
		at := slices.IndexFunc(settings.Keys, func(b config.Binding) bool { return b.Action == c.action })
		field := &keyField{options: r.menus.Options, usual: config.Defaults().Keys[at]}
		field.Press(0)
		field.Capture(c.event)
		if got := settings.Keys.Keys(c.action); got[0] != c.want || field.capturing != c.capturing {
			t.Errorf("%+v: it has %v, and captures: %t", c, got, field.capturing)
		}
	}
}
