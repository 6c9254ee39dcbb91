package warlord

import (
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/land"
)

// Stage is how far the threat has come. The values are stored in saves.
type Stage uint8

// The stages, in their order.
const (
	Absent    Stage = iota // No warlord comes in this game.
	Unheard                // The host grows, and the player knows nothing of it.
	Rumoured               // The player knows of the warlord and the lairs.
	Dated                  // The player knows the day.
	Mustering              // The player has been told to turn for home.
	Marching               // The host is on the map.
	Near                   // It comes within a day.
	AtGates                // A decision waits, or the battle is being fought.
	Over
	stageCount
)

var stageNames = [stageCount]string{
	"absent", "unheard", "rumoured", "dated", "mustering", "marching", "near", "at gates", "over",
}

// String names the stage, for a report.
func (s Stage) String() string { return stageNames[s] }

// Ending is what came of the host. The values are stored in saves.
type Ending uint8

// The endings.
const (
	NoEnding  Ending = iota
	Dispersed        // It was too small to dare.
	Beaten
	Bought
	Yielded
	Sacked
	endingCount
)

var endingNames = [endingCount]string{"", "dispersed", "beaten", "bought", "yielded", "sacked"}

// String names the ending, for a report.
func (e Ending) String() string { return endingNames[e] }

// State is the threat. The sworn men are kept with their lairs.
type State struct {
	Stage   Stage
	Ending  Ending
	Warlord uint8 // an index of Rows
	Arrives clock.Tick
	Percent int32 // of the usual growth, by the difficulty
	Band    int32 // the warlord's own men
	Allies  int32 // who have joined home's defence, less those whom it has lost
	Haunts  [design.MostSwornLairs]uint16
	Sworn   uint8 // how many of Haunts are in use
	Deeds   Deeds
	Result  Result
}

// Result is how the host was met, once that is over.
type Result struct {
	Men, Defenders int32
	Fallen         [2]int32 // of the defenders, and of the host
	Led            bool     // the player fought at the walls
	Slain          bool     // the warlord fell
}

// Describe describes the threat to a codec.
func (s *State) Describe(c *codec.Codec) {
	codec.Int(c, &s.Stage)
	codec.Int(c, &s.Ending)
	codec.Int(c, &s.Warlord)
	codec.Int(c, &s.Arrives)
	r := &s.Result
	for _, n := range [...]*int32{&s.Percent, &s.Band, &s.Allies, &r.Men, &r.Defenders, &r.Fallen[0], &r.Fallen[1]} {
		codec.Int(c, n)
	}
	codec.Bool(c, &r.Led)
	codec.Bool(c, &r.Slain)
	for i := range s.Haunts {
		codec.Int(c, &s.Haunts[i])
	}
	codec.Int(c, &s.Sworn)
	s.Deeds.describe(c)
}

// Possible reports whether the rules can run on the state, with so many haunts on the map.
func (s *State) Possible(haunts int) bool {
	known := s.Stage < stageCount && s.Ending < endingCount && int(s.Warlord) < len(Rows)
	bounded := s.Band >= 0 && s.Band <= design.MostHost && s.Percent >= 0 && s.Percent <= 1000 &&
		fixed.Abs(int(s.Allies)) <= design.MostAllies && s.Arrives <= clock.TicksPerYear
	return known && bounded && s.Deeds.possible() && int(s.Sworn) <= len(s.Haunts) &&
		!slices.ContainsFunc(s.SwornHaunts(), func(h uint16) bool { return int(h) >= haunts })
}

// At is the first tick of an hour of a day of the year.
func At(day, hour int) clock.Tick {
	return clock.Tick((day - 1) * clock.TicksPerDay).AfterMinutes(uint64(hour * 60))
}

// Draw returns a map's threat, at a percentage of its usual size. There is none once word of it is due.
func Draw(m *land.Map, percent int, now clock.Tick) State {
	if now >= At(design.WordDay, design.NewsHour) {
		return State{}
	}
	random := fixed.Random(fixed.Hash(m.Seed, 7, 113))
	s := State{Stage: Unheard, Percent: int32(percent)}
	s.Warlord = uint8(random.Below(len(Rows)))
	s.Arrives = At(random.Between(design.EarliestHost, design.LatestHost), design.HostHour)
	s.Band = int32(s.Row().Band * percent / 100)
	home := m.CapitalCell()
	free := func(haunt int) bool { return !s.Holds(haunt) && m.Connected(home, m.Haunts[haunt].Lair) }
	for range random.Between(design.FewestSwornLairs, design.MostSwornLairs) {
		if haunt := lairs.Nearest(m, home, free); haunt >= 0 {
			s.Haunts[s.Sworn] = uint16(haunt)
			s.Sworn++
		}
	}
	return s
}

// Row is the warlord's.
func (s *State) Row() *Row { return &Rows[s.Warlord] }

// SwornHaunts are those whose lairs raise men for the host.
func (s *State) SwornHaunts() []uint16 { return s.Haunts[:s.Sworn] }

// Holds reports whether a haunt's lair is sworn to the warlord.
func (s *State) Holds(haunt int) bool { return slices.Contains(s.SwornHaunts(), uint16(haunt)) }

// Gathering reports whether the host has yet to come.
func (s *State) Gathering() bool { return s.Stage > Absent && s.Stage < AtGates }

// Before is so many days before the host comes.
func (s *State) Before(days int) clock.Tick {
	return s.Arrives - min(s.Arrives, clock.Tick(days)*clock.TicksPerDay)
}

// StageAt is the stage that is due at an instant.
func (s *State) StageAt(now clock.Tick) Stage {
	switch {
	case now >= s.Arrives:
		return AtGates
	case now >= s.Before(1):
		return Near
	case now >= s.Before(design.HostMarchDays):
		return Marching
	case now >= s.Before(design.HostWarningDays):
		return Mustering
	case now >= At(design.DateDay, design.NewsHour):
		return Dated
	case now >= At(design.WordDay, design.NewsHour):
		return Rumoured
	}
	return Unheard
}

// Delay puts the day off, as far as the last that it can be, and returns by how many days it did.
func (s *State) Delay(days int, now clock.Tick) int {
	day := int(s.Arrives.Day())
	moved := min(day+days, design.LastHostDay)
	s.Arrives = At(moved, design.HostHour)
	s.Stage = min(s.Stage, s.StageAt(now))
	return moved - day
}
