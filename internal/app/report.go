package app

import (
	"encoding/json"
	"fmt"
	"time"

	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/timing"
	"tickmarch/pacing"
	"tickmarch/pacing/promote"
	"tickmarch/render"
	"tickmarch/sim"
)

// Report is what the report command prints. Scripts rely on its fields: add to them, and never rename one.
type Report struct {
	Tick     uint64       `json:"tick"`
	Day      uint64       `json:"day"`
	Clock    string       `json:"clock"`
	Season   string       `json:"season"`
	Year     uint64       `json:"year"`
	Seed     uint64       `json:"seed"`
	Hash     string       `json:"hash"`
	Scene    string       `json:"scene"`
	Turns    uint64       `json:"turns"`
	Steps    uint64       `json:"steps"`
	SimSpeed float64      `json:"simspeed"`
	Resting  bool         `json:"resting"`
	Paused   []string     `json:"paused"`
	Parties  int          `json:"parties"`
	Thinks   uint64       `json:"thinks"`
	Player   PlayerReport `json:"player"`

	Mode     string          `json:"mode"`
	Campaign *CampaignReport `json:"campaign,omitempty"`
	Battle   *BattleReport   `json:"battle,omitempty"`

	PresentMode        render.PresentMode `json:"present_mode"`
	Device             string             `json:"device"`
	Quality            render.Quality     `json:"quality"`
	ValidationMessages int                `json:"validation_messages"`
	Pacing             PacingReport       `json:"pacing"`
}

// PlayerReport is in cells and points.
type PlayerReport struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	HP     float64 `json:"hp"`
	MP     float64 `json:"mp"`
	SP     float64 `json:"sp"`
	Dead   bool    `json:"dead"`
	Weight float64 `json:"weight"`
	Route  int     `json:"route"`
}

// BattleReport is of a battle, or of a fight with bandits in another mode.
type BattleReport struct {
	Standing [2]int `json:"standing"` // the player's side first, without the player
}

// PacingReport is of the turns since the last report.
type PacingReport struct {
	Rate      float64      `json:"rate"`
	Early     int64        `json:"early"`
	LateP50   float64      `json:"late_p50_us"`
	LateP99   float64      `json:"late_p99_us"`
	LimitedBy timing.Limit `json:"limited_by"`
}

// Report describes the game now, and the turns since the last report.
func (a *App) Report() Report {
	w := a.World()
	now := w.Tick()
	state := a.session.State()
	status := a.display.status()
	r := Report{
		Tick: uint64(now), Clock: string(now.AppendClock(nil)),
		Day: now.Day(), Season: now.Season().String(), Year: now.Year(),
		Seed: w.Map().Seed(), Hash: fmt.Sprintf("%016x", a.session.Hash()),
		Scene: sceneName(w, state), Turns: a.meter.Turns(), Steps: uint64(w.Steps()),
		SimSpeed: float64(state.Speed) / float64(promote.Normal), Resting: state.Resting, Paused: state.PauseReasons(),
		Parties: w.Parties(), Thinks: w.Thinks(), Player: describePlayer(w),
		Mode: w.Mode().String(), Campaign: describeCampaign(w), Battle: describeBattle(w),
		PresentMode: status.Mode, Device: status.Device, Quality: status.Quality,
		ValidationMessages: status.ValidationMessages,
		Pacing:             describePacing(a.Beat.Stats(), a.meter.SinceReport().Limit(status.Mode)),
	}
	if !(host{a}).Paced() {
		r.Pacing.LimitedBy = timing.LimitSim
	}
	a.Beat.ResetStats()
	a.meter.RestartReport()
	return r
}

// Phases is where the time of the turns since the last report went.
func (a *App) Phases() timing.Phases { return a.meter.SinceReport() }

func sceneName(w *sim.Reader, state session.State) string {
	switch {
	case state.Title:
		return "title"
	case state.Menu:
		return "menu"
	case w.Below():
		return "subworld"
	}
	return "map"
}

func describePlayer(w *sim.Reader) PlayerReport {
	p := w.Player()
	points := func(n sim.Points) float64 { return float64(n) / float64(sim.Point) }
	return PlayerReport{
		X: float64(p.Pos.X) / sim.CellUnits, Y: float64(p.Pos.Y) / sim.CellUnits,
		HP: points(p.Health), MP: points(p.Mana), SP: points(p.Stamina),
		Dead: w.Dead(), Weight: float64(w.Map().At(p.Pos.Cell()).Weight) / 2, Route: p.RouteLeft,
	}
}

func describeBattle(w *sim.Reader) *BattleReport {
	_, besieged := w.Siege()
	if avatar := w.Avatar(); w.Mode() == sim.Battle || besieged || w.Below() && avatar.Ambushers > 0 {
		return &BattleReport{avatar.Standing}
	}
	return nil
}

func describePacing(stats pacing.Stats, limit timing.Limit) PacingReport {
	micros := func(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }
	return PacingReport{stats.Rate, stats.Early, micros(stats.LateP50), micros(stats.LateP99), limit}
}

func (a *App) printReport() error {
	line, err := json.Marshal(a.Report())
	if err != nil {
		return err
	}
	if a.ui.ConsoleOpen() {
		a.ui.Print(string(line))
	}
	if _, err := fmt.Fprintf(a.Out, "%s\n", line); err != nil {
		return fmt.Errorf("cannot print the report: %w", store.Cause(err))
	}
	return nil
}
