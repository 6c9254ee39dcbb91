package sound

import (
	"math"
	"slices"
	"testing"

	"tickmarch/internal/art/weather"
	"tickmarch/internal/config"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var swung = sim.Event{Kind: sim.Used, Action: sim.Swing}

func TestEveryEventActionAndNoteHasASound(t *testing.T) {
	var events []sim.Event
	for kind := sim.WentBelow; kind.String() != "unknown"; kind++ {
		events = append(events, sim.Event{Kind: kind, Note: sim.Note{Kind: sim.WonNote}})
	}
	for action := range sim.Action(sim.ActionCount) {
		events = append(events, sim.Event{Kind: sim.Used, Action: action})
	}
	for kind := sim.BoughtNote; kind <= sim.WagesLowNote; kind++ {
		events = append(events, sim.Event{Kind: sim.Noted, Note: sim.Note{Kind: kind}})
	}
	for _, e := range events {
		if soundOf(e) == silence {
			t.Errorf("%+v is silent", e)
		}
	}
}

func TestAWindUpComesFromItsSideAndItsDistance(t *testing.T) {
	for _, facing := range []sim.Vec{{X: 1}, {Y: 1}, {X: -3, Y: -2}} {
		r := newRig(t, onlyEffects)
		r.apply(sim.Command{Op: sim.Enter}, sim.Command{Op: sim.Face, X: facing.X, Y: facing.Y})
		r.turns(96)
		hear := func(right, ahead int32) (float64, float64) {
			r.Hear(sim.Event{Kind: sim.WoundUp, Body: sim.Swordsman, Pos: r.beside(right, ahead)})
			return levels(r.turns(64))
		}
		near, other := hear(-6, 0)
		if near < other+9 {
			t.Errorf("facing %v, one on the left is %.0f and %.0f dB", facing, near, other)
		}
		if left, right := hear(6, 0); right < left+9 {
			t.Errorf("facing %v, one on the right is %.0f and %.0f dB", facing, left, right)
		}
		if left, right := hear(0, 6); math.Abs(left-right) > 0.5 {
			t.Errorf("facing %v, one ahead is %.0f and %.0f dB", facing, left, right)
		}
		if far, _ := hear(-60, 0); far > near-9 {
			t.Errorf("one at 60 tiles is %.0f dB, and at 6 %.0f", far, near)
		}
		if beyond, _ := hear(-200, 0); !math.IsInf(beyond, -1) {
			t.Errorf("one at 200 tiles is %.0f dB", beyond)
		}
	}
}

func (r *rig) uproar() {
	for kind := sim.WentBelow; kind <= sim.BattleEnded; kind++ {
		r.Hear(sim.Event{Kind: kind, Pos: r.beside(-3, 1), Note: sim.Note{Kind: sim.SoldNote}})
	}
	r.Cue(Press)
}

func TestNothingClipsWhenAllSoundsAtOnce(t *testing.T) {
	r := newRig(t, fullVolume)
	r.goBelow()
	var samples []int16
	for range 64 {
		r.uproar()
		samples = append(samples, r.oneTurn()...)
	}
	if peak := peakOf(samples); peak > -1 || peak < -4 {
		t.Errorf("the peak is %.2f dBFS", peak)
	}
}

func TestEachVolumeAtZeroSilencesItsOwnSounds(t *testing.T) {
	makers := map[string]func(*rig){
		"effects":   func(r *rig) { r.Hear(swung) },
		"interface": func(r *rig) { r.Cue(Open) },
		"ambience":  func(*rig) {},
	}
	for name, volumes := range map[string]config.Volumes{
		"effects": onlyEffects, "interface": {Master: 100, Interface: 100}, "ambience": {Master: 100, Ambience: 100},
		"master": {Effects: 100, Ambience: 100, Interface: 100},
	} {
		for kind, makeSound := range makers {
			r := newRig(t, fullVolume)
			r.Volumes = volumes
			r.turns(64)
			makeSound(r)
			if want := kind == name || name == "ambience"; silent(r.turns(8)) == want {
				t.Errorf("with the volumes %+v, %s is heard: %v", volumes, kind, !want)
			}
		}
	}
}

func TestHalfAVolumeIs12DecibelsLess(t *testing.T) {
	level := func(master int) float64 {
		r := newRig(t, config.Volumes{Master: master, Effects: 100})
		r.Hear(swung)
		left, _ := levels(r.turns(32))
		return left
	}
	if less := level(100) - level(50); math.Abs(less-12) > 0.2 {
		t.Errorf("it is %.1f less", less)
	}
}

func TestAChangedVolumeIsDemonstrated(t *testing.T) {
	r := newRig(t, fullVolume)
	r.Volumes.Effects = 50
	r.turns(8)
	r.Volumes.Interface = 50
	r.turns(8)
	if r.played[coin] != 1 || r.played[move] != 1 {
		t.Errorf("there were %d clinks and %d ticks", r.played[coin], r.played[move])
	}
}

func TestNoTwoSwingsAreAlike(t *testing.T) {
	r := newRig(t, onlyEffects)
	var heard [][]int16
	for range 12 {
		r.Hear(swung)
		samples := r.turns(40)
		if slices.ContainsFunc(heard, func(earlier []int16) bool { return slices.Equal(earlier, samples) }) {
			t.Fatal("one came twice")
		}
		heard = append(heard, samples)
	}
}

func TestAWeakSwingTakesThePlaceOfTheSwing(t *testing.T) {
	r := newRig(t, onlyEffects)
	r.Hear(swung)
	r.Hear(sim.Event{Kind: sim.SwungWeakly})
	r.turns(1)
	if r.played[swing] != 0 || r.played[weakSwing] != 1 {
		t.Errorf("%d swings and %d weak ones", r.played[swing], r.played[weakSwing])
	}
}

func TestAPauseHushesTheAmbienceButNotTheTitlesOrACoin(t *testing.T) {
	level := func(s Situation, events ...sim.Event) float64 {
		r := newRig(t, fullVolume)
		s.Volumes = fullVolume
		r.Situation = s
		r.turns(8)
		for _, e := range events {
			r.Hear(e)
		}
		left, _ := levels(r.turns(32))
		return left
	}
	playing, paused := level(Situation{}), level(Situation{Paused: true})
	if math.Abs(playing-paused-14) > 1 {
		t.Errorf("playing is %.0f dB, and paused %.0f", playing, paused)
	}
	if title := level(Situation{Paused: true, Title: true}, swung); title != playing {
		t.Errorf("the title is %.1f dB, and the ambience alone %.1f", title, playing)
	}
	sold := sim.Event{Kind: sim.Noted, Note: sim.Note{Kind: sim.SoldNote}}
	if sale := level(Situation{Paused: true}, sold); sale < -40 {
		t.Errorf("a sale is %.0f dB", sale)
	}
	if away := level(Situation{Unfocused: true}, swung); !math.IsInf(away, -1) {
		t.Errorf("without the focus it is %.0f dB", away)
	}
}

func TestAHurryThinsEventsButKeepsAnAmbush(t *testing.T) {
	r := newRig(t, fullVolume)
	r.Hurried = true
	for range 10 * 64 {
		r.Hear(swung)
		r.Hear(sim.Event{Kind: sim.Struck})
		r.Hear(sim.Event{Kind: sim.Noted, Note: sim.Note{Kind: sim.TownStarvedNote}})
		r.oneTurn()
	}
	r.Hear(sim.Event{Kind: sim.Ambushed})
	r.oneTurn()
	if r.played[swing] != 7 || r.played[struck] != 7 || r.played[ambush] != 1 {
		t.Errorf("ten seconds had %d swings, %d blows and %d ambushes",
			r.played[swing], r.played[struck], r.played[ambush])
	}
}

func TestARestHasOnlyQuietWindAndWater(t *testing.T) {
	r := newRig(t, fullVolume)
	r.Situation = Situation{Volumes: fullVolume, Steps: 128, Hurried: true, Resting: true}
	r.played = [soundCount]int{}
	if loudness := loudnessOf(r.turns(128)); loudness > -38 || r.played != [soundCount]int{} {
		t.Errorf("two days' rest is %.0f LUFS, and played %v", loudness, r.played)
	}
}

func TestASeekPlaysNoBacklog(t *testing.T) {
	r := newRig(t, onlyEffects)
	r.Hear(sim.Event{Kind: sim.Died})
	r.turns(8)
	r.Hear(swung)
	for range 400 { // past 09:00, in a town
		r.w.Step()
	}
	r.turns(8)
	if !silent(r.turns(8)) || r.played[swing]+r.played[bell] != 0 {
		t.Errorf("the old sounds go on, with %d swings and %d bells", r.played[swing], r.played[bell])
	}
}

func TestAFootFallsEveryEightTiles(t *testing.T) {
	r := newRig(t, onlyEffects)
	r.goBelow()
	falls := func() (n int) {
		for _, times := range r.played[stepGrass : stepBridge+1] {
			n += times
		}
		return n
	}
	if falls() != 0 {
		t.Errorf("standing made %d", falls())
	}
	r.apply(sim.Command{Op: sim.Walk, X: 1})
	r.turns(128)
	if want := int(r.w.Avatar().Stride/sim.TileUnits+2) / 8; want < 4 || falls() != want {
		t.Errorf("%d feet fell, and not %d", falls(), want)
	}
}

func TestAMarchKeepsItsOwnPace(t *testing.T) {
	for steps, want := range map[int]int{1: 5, 4: 3} {
		r := newRig(t, onlyEffects)
		_, goal := r.w.Map().Settlement((r.w.Map().Capital() + 1) % r.w.Map().Settlements())
		r.apply(sim.Command{Op: sim.March, Route: r.w.Map().Route(r.w.Player().Pos.Cell(), goal)})
		r.Steps = steps
		r.Hurried = steps > 1
		r.turns(128)
		if got := r.played[stepRoad] + r.played[stepBridge]; got != want {
			t.Errorf("at %d steps a turn, two seconds had %d footfalls on the road", steps, got)
		}
	}
}

func TestStepsGoByTheGround(t *testing.T) {
	m := newRig(t, onlyEffects).w.Map()
	const summer, winter = 48 * clock.TicksPerDay, 112 * clock.TicksPerDay
	check := func(c sim.Cell, tick clock.Tick, want id) {
		t.Helper()
		for _, below := range []bool{false, true} {
			if got := underfoot(m, &listener{pos: c.Centre(), below: below, tick: tick}); got != want {
				t.Errorf("below %v: a %s, and not a %s", below, recipes[got].name, recipes[want].name)
			}
		}
	}
	for terrain, want := range map[sim.Terrain]id{
		sim.Open: stepGrass, sim.Forest: stepForest, sim.Desert: stepSand, sim.Snow: stepSnow, sim.Swamp: stepSwamp,
		sim.Mountain: stepRock, sim.Sea: stepWater,
	} {
		check(find(t, m, amid(m, terrain)), summer, want)
	}
	check(find(t, m, amid(m, sim.Open)), winter, stepSnow)
	road := func(c sim.Cell) bool { return m.At(c).Roads != 0 && m.At(c).Terrain == sim.Open }
	check(find(t, m, road), summer, stepRoad)
	bridge := func(c sim.Cell) bool { return m.At(c).Roads != 0 && m.At(c).Terrain == sim.River }
	check(find(t, m, bridge), summer, stepBridge)
}

// linger stays for a minute, and says what called.
func linger(m *sim.Map, l listener) (e *Engine, called map[id]bool) {
	e = New()
	e.Settle()
	e.listener = l
	called = map[id]bool{}
	for range 60 * 64 {
		e.turn++
		e.surround(m)
		e.mixer.voices = [maxVoices]voice{}
	}
	for sound := range soundCount {
		called[sound] = e.last[sound].turn != 0
	}
	return e, called
}

func firstTick(from clock.Tick, fits func(clock.Tick) bool) clock.Tick {
	for !fits(from) {
		from++
	}
	return from
}

func TestBirdsByDayAndCricketsByNightButNotInWinter(t *testing.T) {
	m := newRig(t, fullVolume).w.Map()
	meadow := find(t, m, amid(m, sim.Open)).Centre()
	for _, c := range []struct {
		day, hour       int
		birds, crickets bool
	}{{40, 12, true, false}, {40, 0, false, true}, {110, 0, false, false}} {
		dry := func(t clock.Tick) bool { return t.Hour() == c.hour && weather.At(t).Rain == 0 }
		tick := firstTick(clock.Tick(c.day)*clock.TicksPerDay, dry)
		_, called := linger(m, listener{pos: meadow, tick: tick})
		if called[bird] != c.birds || called[cricket] != c.crickets {
			t.Errorf("%+v had birds %v and crickets %v", c, called[bird], called[cricket])
		}
	}
}

func TestRainIsHeardOnlyWhereItIsSeen(t *testing.T) {
	m := newRig(t, fullVolume).w.Map()
	downpour := firstTick(0, func(t clock.Tick) bool { return weather.At(t).Rain == 1 })
	for l, want := range map[listener]bool{
		{below: true, tick: downpour}: true, {tick: downpour}: false, {below: true}: false,
	} {
		if e, called := linger(m, l); e.mixer.beds[rainBed].level > 0 != want || called[raindrop] != want {
			t.Errorf("%+v hears rain at %v", l, e.mixer.beds[rainBed].level)
		}
	}
}

func TestWaterIsHeardNearWaterAndFromItsSide(t *testing.T) {
	m := newRig(t, fullVolume).w.Map()
	north := sim.Vec{Y: -sim.DirectionUnits}
	for terrain, bed := range map[sim.Terrain]int{sim.Sea: surfBed, sim.River: riverBed} {
		bank := find(t, m, func(c sim.Cell) bool {
			return m.At(sim.Neighbour(c, 4)).Terrain == terrain && m.At(c).Terrain == sim.Open &&
				amid(m, sim.Open)(sim.CellAt(c.X()+2, c.Y()))
		})
		edge := bank.Centre()
		for m.Ground(edge).Height >= 0 {
			edge.X -= 8 * sim.TileUnits
		}
		edge.X += 30 * sim.TileUnits
		for _, l := range []listener{{pos: bank.Centre(), facing: north}, {pos: edge, facing: north, below: true}} {
			if e, _ := linger(m, l); e.mixer.beds[bed].level < 0.7 || e.mixer.beds[bed].pan > -0.2 {
				t.Errorf("below %v, the %s to the west has the level %v and the pan %v",
					l.below, bedRecipes[bed].name, e.mixer.beds[bed].level, e.mixer.beds[bed].pan)
			}
		}
	}
	inland := listener{pos: find(t, m, amid(m, sim.Desert)).Centre(), facing: north, below: true}
	if e, called := linger(m, inland); e.mixer.beds[riverBed].level+e.mixer.beds[surfBed].level != 0 || called[bubble] {
		t.Error("a desert has water")
	}
}

func TestBelowTheBellStrikesTheHour(t *testing.T) {
	r := newRig(t, fullVolume)
	for r.w.Tick()+3 < clock.Start.AfterMinutes(60) {
		r.oneTurn()
	}
	r.goBelow()
	if r.played[bell] != 0 {
		t.Error("it struck before the hour")
	}
	r.turns(24 * 64)
	if r.played[bell] != 9 {
		t.Errorf("it struck %d at nine", r.played[bell])
	}
}

func TestOnTheMapTheBellStrikesOnceIn20Seconds(t *testing.T) {
	r := newRig(t, fullVolume)
	r.turns(32 * 64)
	if r.played[bell] != 2 {
		t.Errorf("it struck %d times from 08:00 to 14:00", r.played[bell])
	}
	at := r.w.Player().Pos.Cell()
	for cells, want := range map[int]int{3: 1, 4: 0} {
		l := listener{pos: sim.CellAt(at.X()+cells, at.Y()).Centre()}
		if got := nearestBelfry(r.w.Map(), &l).strokes; got != want {
			t.Errorf("%d cells away it strikes %d", cells, got)
		}
	}
}

// busyTurn is the sound's whole part in a turn, with every voice and every bed sounding.
func busyTurn(t testing.TB) func() {
	r := newRig(t, fullVolume)
	r.goBelow()
	r.Steps = 0
	return func() {
		r.uproar()
		r.Turn(&r.w.Reader, r.Situation)
		for i := range r.mixer.beds {
			r.mixer.beds[i].level = 1
		}
		r.Mix(r.buffer[:])
	}
}

func TestATurnAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(200, busyTurn(t)); n != 0 {
		t.Errorf("it allocates %v times", n)
	}
}

func BenchmarkBusyTurn(b *testing.B) {
	turn := busyTurn(b)
	b.ReportAllocs()
	for b.Loop() {
		turn()
	}
}

func BenchmarkSynthesis(b *testing.B) {
	for b.Loop() {
		synthesise()
	}
}
