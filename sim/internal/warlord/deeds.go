package warlord

import (
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
)

// Cause is a kind of deed. The values are stored in saves, so a new one goes at the end.
type Cause uint8

// The causes.
const (
	LairCleared Cause = iota
	ChiefSlain
	BandBeaten
	Deserted // Men leave the host.
	Joined   // Men join it.
	Rallied  // Men join home's defence.
	Weakened // Men are lost to that.
	Delayed
	causeCount
)

var causeWords = [causeCount]string{
	LairCleared: "Cleared a sworn lair", ChiefSlain: "Slew a sworn chief", BandBeaten: "Beat a sworn band",
	Deserted: "Men left the host", Joined: "Men joined the host",
	Rallied: "Allies joined home", Weakened: "Home lost defenders", Delayed: "Held the host up",
}

// String tells of the cause.
func (c Cause) String() string { return causeWords[c] }

// Deed is something that changed the threat, and by how much.
type Deed struct {
	At                    clock.Tick
	Cause                 Cause
	Place                 uint16 // the nearest settlement
	Host, Defenders, Days int16  // Host is the change to the men who are expected on the day
}

// Deeds holds the latest, oldest first.
type Deeds struct {
	List  [48]Deed
	Count uint8
}

func (d *Deeds) describe(c *codec.Codec) {
	for i := range d.List {
		deed := &d.List[i]
		codec.Int(c, &deed.At)
		codec.Int(c, &deed.Cause)
		codec.Int(c, &deed.Place)
		codec.Int(c, &deed.Host)
		codec.Int(c, &deed.Defenders)
		codec.Int(c, &deed.Days)
	}
	codec.Int(c, &d.Count)
}

func (d *Deeds) possible() bool {
	unknown := func(deed Deed) bool { return deed.Cause >= causeCount }
	return int(d.Count) <= len(d.List) && !slices.ContainsFunc(d.List[:], unknown)
}

// All are the deeds, oldest first.
func (d *Deeds) All() []Deed { return d.List[:d.Count] }

// Add keeps a deed that changed something, in place of the oldest if need be.
func (d *Deeds) Add(deed Deed) {
	if deed.Host == 0 && deed.Defenders == 0 && deed.Days == 0 {
		return
	}
	if int(d.Count) == len(d.List) {
		d.Count = uint8(copy(d.List[:], d.List[1:]))
	}
	d.List[d.Count] = deed
	d.Count++
}
