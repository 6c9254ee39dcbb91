package menu

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/render"
)

func (r *rig) changed() (changes []string) {
	defaults := config.Defaults()
	for _, e := range config.Changes(defaults.Entries(), r.Settings.Entries()) {
		changes = append(changes, e.Name+"="+e.Value)
	}
	return changes
}

func TestEachOptionChangesItsOwnSettingByArrowsAndEnter(t *testing.T) {
	const left, right = platform.KeyLeft, platform.KeyRight
	for _, c := range []struct {
		page, row int
		key       platform.Key
		want      string
	}{
		{0, 0, right, `size="1280x800"`},
		{0, 1, enter, "fullscreen=true"},
		{0, 2, right, `quality="low"`},
		{0, 3, right, `present="fifo"`},
		{0, 4, left, "hold_rate=false"},
		{0, 5, enter, "smooth=true"},
		{1, 0, right, "field_of_view=63"},
		{1, 1, left, "head_bob=false"},
		{1, 2, right, "interface_size=110"},
		{1, 3, enter, "hud=false"},
		{2, 1, right, "mouse_sensitivity=1.16"},
		{2, 2, enter, "invert_mouse=true"},
		{2, 3, left, "pad_sensitivity=0.86"},
		{2, 4, left, "pad_dead_zone=17"},
		{2, 5, enter, "invert_pad=true"},
		{2, 6, enter, "pause_when_away=false"},
		{3, 0, enter, "mute=true"},
		{3, 1, right, "volume=85"},
		{3, 2, left, "effects_volume=95"},
		{3, 3, left, "ambience_volume=95"},
		{3, 4, left, "interface_volume=95"},
	} {
		r := newRig(t, 0)
		r.Renderer.Offered = []render.PresentMode{"IMMEDIATE", render.FIFO}
		r.open("Options")
		downs := func(n int) []platform.Key { return slices.Repeat([]platform.Key{down}, n) }
		r.Tap(slices.Concat(downs(c.page), []platform.Key{enter}, downs(c.row), []platform.Key{c.key})...)
		if got := r.changed(); !slices.Equal(got, []string{c.want}) {
			t.Errorf("it changed %v, and not %s", got, c.want)
		}
	}
}

func TestTheOptionsSayWhichMotionSuitsTheDisplay(t *testing.T) {
	for _, c := range []struct {
		mode         render.PresentMode
		hz           int
		on           bool
		hold, smooth string
	}{
		{render.FIFO, 60, false, " (the world runs at 94%)", " (On suits this 60 Hz display)"},
		{render.FIFO, 60, true, "", " (On suits this 60 Hz display)"},
		{render.FIFO, 64, false, " (not needed here)", " (not needed here)"},
		{render.FIFO, 0, false, "", ""},
		{render.Mailbox, 144, false, " (not needed here)", " (On suits this 144 Hz display)"},
		{render.Mailbox, 60, true, " (not needed here)", " (needs FIFO)"},
	} {
		r := newRig(t, 0)
		r.Renderer.Mode, r.Refresh = c.mode, c.hz
		r.Settings.HoldRate, r.Settings.Smooth = c.on, c.on
		o := r.menus.Options
		hold, smooth := o.holdRateToggle().Remark(nil, nil), o.smoothToggle().Remark(nil, nil)
		if string(hold) != c.hold || string(smooth) != c.smooth {
			t.Errorf("%+v: it says %q and %q", c, hold, smooth)
		}
	}
}

func TestASliderGoesFromEndToEndOfWhatTheFileAllows(t *testing.T) {
	r := newRig(t, 0)
	for key, want := range map[platform.Key][]string{
		platform.KeyLeft:  {"field_of_view=45", "mouse_sensitivity=0.05", "pad_sensitivity=0.05", "pad_dead_zone=0"},
		platform.KeyRight: {"field_of_view=90", "mouse_sensitivity=20", "pad_sensitivity=20", "pad_dead_zone=50"},
	} {
		for _, page := range []*widget.Sheet{r.menus.Options.viewPage(), r.menus.Options.controlsPage()} {
			for page.Focus = range page.Stops() {
				if focused, _ := page.Focused(); reflect.TypeOf(focused) == reflect.TypeFor[*widget.Slider]() {
					for range 50 {
						page.Handle(platform.Event{Kind: platform.KeyPress, Key: key}, "")
					}
				}
			}
		}
		if got := r.changed(); !slices.Equal(got, want) {
			t.Errorf("%v ends at %v", key, got)
		}
	}
}

func TestTheListOfSizesHasThoseThatFitAndTheOneInForce(t *testing.T) {
	r := newRig(t, 0)
	r.Settings.Size = config.Size{Width: 700, Height: 500}
	const want = "[{640 360} {700 500} {960 540} {1024 768} {1280 720} {1280 800} {1366 768}]"
	if got := fmt.Sprint(r.menus.Options.sizePicker().Values); got != want {
		t.Errorf("it lists %s", got)
	}
	r.open("Options", "Display")
	for _, row := range []int{0, 2} {
		r.Click(r.Sheet().Shown[row].X+5, r.Sheet().Shown[row].Y+5)
	}
	if got := r.changed(); !slices.Equal(got, []string{`size="960x540"`}) || r.Sheet().Title != "Display" {
		t.Errorf("two clicks changed %v, and led to %s", got, r.Sheet().Title)
	}
}

func TestResetAsksFirstAndLeavesWhatIsNoOption(t *testing.T) {
	r := newRig(t, 0)
	r.Settings.Smooth = true
	r.Settings.MouseSensitivity = 3
	r.Settings.DataDir = "mine"
	r.Settings.Keys.Bind(config.Rest, platform.KeyR)
	r.open("Options")
	r.Tap(up, up, enter, enter)
	if got := r.changed(); len(got) != 4 {
		t.Errorf("Enter twice left %v", got)
	}
	r.Tap(enter, up, enter)
	if got := r.changed(); !slices.Equal(got, []string{`data_dir="mine"`, `rest=["R"]`}) {
		t.Errorf("the reset left %v", got)
	}
}

func TestNoInterfaceSizeCutsAnOptionOffOrPutsItOutOfReach(t *testing.T) {
	r := newRig(t, 0)
	o := r.menus.Options
	for _, c := range []struct {
		width, height, percent int
		scale                  float32
	}{
		{640, 360, 50, 0.75}, {640, 360, 200, 1}, {1280, 720, 100, 1}, {1280, 720, 200, 2},
		{540, 960, 200, 0.84375}, {3840, 2160, 50, 1.5}, {3840, 2160, 200, 6},
	} {
		var err error
		r.Kit, err = art.NewKit(art.SizedKitScale(c.width, c.height, c.percent))
		testbed.Must(t, err)
		if r.Kit.Scale != c.scale {
			t.Errorf("%v has the scale %v", c, r.Kit.Scale)
		}
		r.Frame.Reset(c.width, c.height)
		for _, page := range []func() *widget.Sheet{o.page, o.displayPage, o.viewPage, o.controlsPage, o.soundPage} {
			s := page()
			r.Screens.Show(screen.Menu, s, 0)
			r.CheckLayout(fmt.Sprint(s.Title, c))
			for stop := range s.Stops() {
				at := slices.IndexFunc(s.Shown, func(row widget.ShownRow) bool { return row.Stop == stop })
				if at < 0 {
					t.Fatalf("%v: row %d of %s is out of view", c, stop, s.Title)
				}
				focused, _ := s.Focused()
				help := reflect.ValueOf(focused).Elem().FieldByName("Help")
				if help.IsValid() && r.Kit.Body.Width(text.Of(help.String())) > s.Shown[at].W-2*r.Canvas.Pad {
					t.Errorf("%v: %q is cut off", c, help)
				}
				r.Tap(down)
			}
		}
	}
}
