package app

import (
	"encoding/json"
	"fmt"
	"time"

	"tickmarch/internal/ui"
	"tickmarch/pacing/promote"
	"tickmarch/render"
	"tickmarch/sim"
)

// Report is what the report command prints. Scripts rely on its fields: add to them, and never rename one.
type Report struct {
	Tick     uint64   `json:"tick"`
	Day      uint64   `json:"day"`
	Clock    string   `json:"clock"`
	Season   string   `json:"season"`
	Year     uint64   `json:"year"`
	Seed     uint64   `json:"seed"`
	Hash     string   `json:"hash"`
	Scene    string   `json:"scene"`
	Turns    uint64   `json:"turns"`
	Steps    uint64   `json:"steps"`
	SimSpeed float64  `json:"simspeed"`
	Resting  bool     `json:"resting"`
	Paused   []string `json:"paused"`
	Parties  int      `json:"parties"`
	Thinks   uint64   `json:"thinks"`
	Player   struct {
		X      float64 `json:"x"`
		Y      float64 `json:"y"`
		HP     float64 `json:"hp"`
		MP     float64 `json:"mp"`
		SP     float64 `json:"sp"`
		Dead   bool    `json:"dead"`
		Weight float64 `json:"weight"`
		Route  int     `json:"route"`
	} `json:"player"`
	PresentMode        render.PresentMode `json:"present_mode"`
	Device             string             `json:"device"`
	Quality            render.Quality     `json:"quality"`
	ValidationMessages int                `json:"validation_messages"`
	Pacing             struct {
		Rate      float64  `json:"rate"`
		Early     int64    `json:"early"`
		LateP50   float64  `json:"late_p50_us"`
		LateP99   float64  `json:"late_p99_us"`
		LimitedBy ui.Limit `json:"limited_by"`
	} `json:"pacing"`
}

// Report describes the game now, and the turns since the last report.
func (a *App) Report() Report {
	w, now := a.world, a.world.Tick()
	r := Report{
		Tick: uint64(now), Day: now.Day(), Clock: string(now.AppendClock(nil)), Season: now.Season().String(), Year: now.Year(),
		Seed: w.Map().Seed(), Hash: fmt.Sprintf("%016x", w.Hash()), Scene: a.sceneName(), Turns: a.meter.turns, Steps: uint64(w.Steps()),
		SimSpeed: float64(a.door.Speed()) / float64(promote.Normal), Resting: a.door.Resting(), Paused: a.pauseReasons(),
		Parties: w.Parties(), Thinks: w.Thinks(), PresentMode: render.NoSwapchain,
	}
	player, p := w.Player(), &r.Player
	points := func(n sim.Points) float64 { return float64(n) / float64(sim.Point) }
	p.X, p.Y = float64(player.Pos.X)/sim.CellUnits, float64(player.Pos.Y)/sim.CellUnits
	p.HP, p.MP, p.SP = points(player.Health), points(player.Mana), points(player.Stamina)
	p.Dead, p.Weight, p.Route = w.Dead(), float64(w.Map().At(player.Pos.Cell()).Weight)/2, player.RouteLeft
	if a.screen != nil {
		status := a.Renderer.Status()
		r.PresentMode = status.Mode
		r.Device = status.Device
		r.Quality = status.Quality
		r.ValidationMessages = status.ValidationMessages
	}
	stats, pace := a.Beat.Stats(), &r.Pacing
	micros := func(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }
	pace.Rate, pace.Early, pace.LateP50, pace.LateP99 = stats.Rate, stats.Early, micros(stats.LateP50), micros(stats.LateP99)
	if pace.LimitedBy = a.meter.sinceReport.Limit(r.PresentMode); !a.paced() {
		pace.LimitedBy = ui.LimitSim
	}
	a.Beat.ResetStats()
	a.meter.restartReport()
	return r
}

func (a *App) printReport() error {
	line, err := json.Marshal(a.Report())
	if err != nil {
		return err
	}
	if a.ui.Console.Open {
		a.ui.Console.Print(string(line), ui.Plain)
	}
	if _, err := fmt.Fprintf(a.Out, "%s\n", line); err != nil {
		return fmt.Errorf("cannot print the report: %w", err)
	}
	return nil
}
