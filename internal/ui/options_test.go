package ui

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/render"
)

func (r *rig) Status() render.Status     { return r.status.Loop.Renderer }
func (r *rig) Room() (width, height int) { return 1600, 870 }

func (r *rig) openOptions(page func() *sheet) {
	r.OpenMenu()
	r.opens(page)()
	r.draw()
}

func (r *rig) changed() (changes []string) {
	defaults := config.Defaults()
	for _, e := range config.Changes(defaults.Entries(), r.settings.Entries()) {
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
		{0, 0, right, `size="1280x800"`}, {0, 1, keyEnter, "fullscreen=true"}, {0, 2, right, `quality="low"`},
		{0, 3, right, `present="fifo"`}, {0, 4, right, "hold_rate=true"}, {0, 5, keyEnter, "smooth=true"},
		{1, 0, right, "field_of_view=63"}, {1, 1, left, "head_bob=false"}, {1, 2, right, "interface_size=110"}, {1, 3, keyEnter, "hud=false"},
		{2, 1, right, "mouse_sensitivity=1.16"}, {2, 2, keyEnter, "invert_mouse=true"}, {2, 3, left, "pad_sensitivity=0.86"}, {2, 4, left, "pad_dead_zone=17"},
		{2, 5, keyEnter, "invert_pad=true"},
		{3, 0, keyEnter, "mute=true"}, {3, 1, right, "volume=85"}, {3, 2, left, "effects_volume=95"}, {3, 3, left, "ambience_volume=95"}, {3, 4, left, "interface_volume=95"},
	} {
		r := newRig(t, 0)
		r.status.Loop.Renderer.Offered = []render.PresentMode{"IMMEDIATE", render.FIFO}
		r.openOptions(r.optionsPage)
		down := func(n int) []platform.Key { return slices.Repeat([]platform.Key{keyDown}, n) }
		r.tap(slices.Concat(down(c.page), []platform.Key{keyEnter}, down(c.row), []platform.Key{c.key})...)
		if got := r.changed(); !slices.Equal(got, []string{c.want}) {
			t.Errorf("it changed %v, and not %s", got, c.want)
		}
	}
}

func TestASliderGoesFromEndToEndOfWhatTheFileAllows(t *testing.T) {
	r := newRig(t, 0)
	for key, want := range map[platform.Key][]string{
		platform.KeyLeft:  {"field_of_view=45", "mouse_sensitivity=0.05", "pad_sensitivity=0.05", "pad_dead_zone=0"},
		platform.KeyRight: {"field_of_view=90", "mouse_sensitivity=20", "pad_sensitivity=20", "pad_dead_zone=50"},
	} {
		for _, page := range []*sheet{r.viewPage(), r.controlsPage()} {
			for page.focus = range page.stops() {
				if focused, _ := page.focused(); reflect.TypeOf(focused) == reflect.TypeFor[*slider]() {
					for range 50 {
						page.key(platform.Event{Key: key})
					}
				}
			}
		}
		if got := r.changed(); !slices.Equal(got, want) {
			t.Errorf("%v ends at %v", key, got)
		}
	}
}

func TestASliderFollowsADragThatBeganOnItsTrack(t *testing.T) {
	r := newRig(t, 0)
	r.openOptions(r.soundPage)
	row := r.sheet().shown[1]
	r.click(row.X+5, row.Y+5)
	r.click(row.X+row.W-5, row.Y+5)
	if got := r.changed(); got != nil {
		t.Errorf("a click on the name or the number changed %v", got)
	}
	r.send(platform.Event{Kind: platform.MousePress, Button: platform.LeftButton, X: row.X + row.W*0.6, Y: row.Y + 5})
	r.send(platform.Event{Kind: platform.MouseMove, X: 0})
	r.send(platform.Event{Kind: platform.MouseRelease, Button: platform.LeftButton})
	r.send(platform.Event{Kind: platform.MouseMove, X: 5000})
	if got := r.changed(); !slices.Equal(got, []string{"volume=0"}) {
		t.Errorf("the drag changed %v", got)
	}
}

func TestTheListOfSizesHasThoseThatFitAndTheOneInForce(t *testing.T) {
	r := newRig(t, 0)
	r.settings.Size = config.Size{Width: 700, Height: 500}
	if got := fmt.Sprint(r.sizePicker().values); got != "[{640 360} {700 500} {960 540} {1024 768} {1280 720} {1280 800} {1366 768}]" {
		t.Errorf("it lists %s", got)
	}
	r.openOptions(r.displayPage)
	for _, row := range []int{0, 2} {
		r.click(r.sheet().shown[row].X+5, r.sheet().shown[row].Y+5)
	}
	if got := r.changed(); !slices.Equal(got, []string{`size="960x540"`}) || r.sheet().title != "Display" {
		t.Errorf("two clicks changed %v, and led to %s", got, r.sheet().title)
	}
}

func TestResetAsksFirstAndLeavesWhatIsNoOption(t *testing.T) {
	r := newRig(t, 0)
	r.settings.Smooth = true
	r.settings.MouseSensitivity = 3
	r.settings.DataDir = "mine"
	r.settings.Keys.Bind(config.Rest, platform.KeyR)
	r.openOptions(r.optionsPage)
	r.tap(keyUp, keyUp, keyEnter, keyEnter)
	if got := r.changed(); len(got) != 4 {
		t.Errorf("Enter twice left %v", got)
	}
	r.tap(keyEnter, keyUp, keyEnter)
	if got := r.changed(); !slices.Equal(got, []string{`data_dir="mine"`, `rest=["R"]`}) {
		t.Errorf("the reset left %v", got)
	}
}

func TestNoInterfaceSizeCutsAnOptionOffOrPutsItOutOfReach(t *testing.T) {
	r := newRig(t, 0)
	for _, c := range []struct {
		width, height, percent int
		scale                  float32
	}{{640, 360, 50, 0.75}, {640, 360, 200, 1}, {1280, 720, 100, 1}, {1280, 720, 200, 2}, {540, 960, 200, 0.84375}, {3840, 2160, 50, 1.5}, {3840, 2160, 200, 6}} {
		var err error
		r.kit, err = art.NewKit(art.SizedKitScale(c.width, c.height, c.percent))
		testbed.Must(t, err)
		if r.kit.Scale != c.scale {
			t.Errorf("%v has the scale %v", c, r.kit.Scale)
		}
		r.frame.Reset(c.width, c.height)
		for _, page := range []func() *sheet{r.optionsPage, r.displayPage, r.viewPage, r.controlsPage, r.soundPage} {
			r.openOptions(page)
			s := r.sheet()
			r.checkLayout(fmt.Sprint(s.title, c))
			for stop := range s.stops() {
				at := slices.IndexFunc(s.shown, func(row shownRow) bool { return row.stop == stop })
				if at < 0 {
					t.Fatalf("%v: row %d of %s is out of view", c, stop, s.title)
				}
				focused, _ := s.focused()
				if help := reflect.ValueOf(focused).Elem().FieldByName("help"); help.IsValid() && r.kit.Body.Width(text(help.String())) > s.shown[at].W-2*r.canvas.pad {
					t.Errorf("%v: %q is cut off", c, help)
				}
				r.tap(keyDown)
			}
			if n := testing.AllocsPerRun(3, r.draw); n != 0 {
				t.Errorf("drawing %s allocates %v times", s.title, n)
			}
			r.Back()
		}
	}
}

func TestAClickOnANumbersPlusStepsIt(t *testing.T) {
	r := newRig(t, 0)
	field := &numberField{value: 5, most: 9}
	r.openOptions(func() *sheet { return &sheet{width: 400, widgets: []widget{field}} })
	r.click(field.more.X+2, field.more.Y+2)
	if field.value != 6 {
		t.Errorf("it is %d", field.value)
	}
}
