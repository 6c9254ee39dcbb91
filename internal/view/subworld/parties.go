package subworld

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/sprites"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	// maxNearby is how many of the nearest parties are kept track of.
	maxNearby = 24
	// nearbyRange is how far off they may be, in tiles.
	nearbyRange = 3 * sim.CellUnits / sim.TileUnits
	// A search of all parties is spread over searchFrames, but a frame searches at most searchedAFrame.
	searchFrames   = 16
	searchedAFrame = 2048
	// turnEase is the share of a change of heading by which a column turns in a step.
	turnEase = 0.04
)

// Sighting is a party near the player below.
type Sighting struct {
	sim.PartyInfo
	Way mgl32.Vec2 // to it, in tiles east and north

	at       sim.Pos
	distance float32
	yaw      float32
}

// nearbyParties keeps track of the parties nearest to the player below, nearest first.
type nearbyParties struct {
	near  [maxNearby]Sighting
	count int
	next  int // the ID at which the search goes on
	steps clock.Steps
}

// NearbyParties is the parties around the player below as of the last frame, nearest first.
func (v *Subworld) NearbyParties() []Sighting { return v.nearby.near[:v.nearby.count] }

func (c *nearbyParties) forget() { c.count = 0 }

// sightingOf reports whether a party is near and out of doors. Bandits in a fight are drawn as bodies instead.
func sightingOf(p *sim.PartyInfo, player sim.Pos, steps clock.Steps) (_ Sighting, seen bool) {
	const reach = (nearbyRange + 32) * sim.TileUnits // with a tick's march to spare
	way := player.To(p.Drawn)
	far := way.X < -reach || way.X > reach || way.Y < -reach || way.Y > reach
	if far || sprites.Indoors(p) || p.Hidden || p.Errand == sim.Fighting {
		return Sighting{}, false
	}
	s := Sighting{PartyInfo: *p, at: p.DrawnAfter(steps), yaw: float32(p.ID%4) * math.Pi / 2}
	s.Way = geom.Offset(player.To(s.at), 0).Vec2()
	s.distance = s.Way.Len()
	if p.Heading != (sim.Vec{}) {
		s.yaw = geom.Yaw(p.Heading)
	}
	return s, s.distance < nearbyRange
}

func nearer(a, b Sighting) int {
	return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.ID, b.ID))
}

// update tracks the known parties, and searches some of the rest. For a complete frame it searches them all.
func (c *nearbyParties) update(w *sim.Reader, complete bool) {
	searched := min((w.Parties()+searchFrames-1)/searchFrames, searchedAFrame)
	if complete {
		c.forget()
		searched = w.Parties()
	}
	c.follow(w)
	player, steps := w.Player().Pos, w.StepsIntoTick()
	for range searched {
		c.next++
		if c.next >= w.Parties() {
			c.next = 0
		}
		p := w.Party(c.next)
		if s, seen := sightingOf(&p, player, steps); seen {
			c.offer(s)
		}
	}
}

func (c *nearbyParties) follow(w *sim.Reader) {
	ease := min(float32(w.Steps()-c.steps)*turnEase, 1)
	c.steps = w.Steps()
	kept := c.near[:0]
	for _, old := range c.near[:c.count] {
		p := w.Party(old.ID)
		s, seen := sightingOf(&p, w.Player().Pos, w.StepsIntoTick())
		if !seen {
			continue
		}
		turn := float32(math.Remainder(float64(s.yaw-old.yaw), 2*math.Pi))
		if p.Heading != (sim.Vec{}) {
			s.yaw = old.yaw + turn*ease
		} else if p.Errand == sim.Waylaid { // a column that is held up keeps its bearing
			s.yaw = old.yaw
		}
		kept = append(kept, s)
	}
	c.count = len(kept)
	slices.SortFunc(kept, nearer)
}

func (c *nearbyParties) offer(s Sighting) {
	at, known := slices.BinarySearchFunc(c.near[:c.count], s, nearer)
	if known || at == maxNearby {
		return
	}
	c.count = min(c.count+1, maxNearby)
	copy(c.near[at+1:c.count], c.near[at:])
	c.near[at] = s
}

// drawParties draws the nearest parties, each whole or not at all.
func (v *Subworld) drawParties(scene *render.Scene, w *sim.Reader, e *eye) {
	var members [sectors]int
	for i := range v.NearbyParties() {
		party := &v.nearby.near[i]
		retinue := figures.Retinue(&party.PartyInfo)
		sector, shown := v.shows(scene, e, party.Way, figures.RetinueRadius)
		if !shown || v.crowdedOut(i) {
			continue
		}
		members[sector] += len(retinue)
		if members[sector] > v.chunks.figures {
			continue
		}
		for index, member := range retinue {
			v.drawMember(scene, w, e, party, index, member)
		}
	}
}

// crowdedOut reports whether a nearer party stands on the very same spot, as those do that stop in one cell.
func (v *Subworld) crowdedOut(i int) bool {
	return i > 0 && v.nearby.near[i-1].at == v.nearby.near[i].at
}

func (v *Subworld) drawMember(scene *render.Scene, w *sim.Reader, e *eye, party *Sighting, index int,
	member figures.Member) {
	at := beside(party.at, party.yaw, member.Place)
	s, seen := v.placeFigure(e, uint64(party.ID<<4|index)<<kindBits|memberID, at, party.yaw+member.Turn)
	overboard := party.Heading == sim.Vec{} && s.Feet.Z() < e.offset(at, -2*sim.TileUnits).Z() // of a camp on a bridge
	if !seen || overboard {
		return
	}
	v.poser.AddMember(scene, s, &party.PartyInfo, index, member, w.Steps())
	v.addBlobShadow(scene, s.Feet, member.Bulk()*s.Size)
	if member.IsFire() {
		heart := s.Feet.Add(mgl32.Vec3{0, 0, 3})
		flame := paint.Hex(0xff8c38)
		glowOf(scene).Spark(heart, min(4*s.Size, heart.Len()/3), 10, flame.Light(0.3), flame.Light(0))
		v.lamps.offer(render.Lamp{At: heart, Color: flame.Light(0.85 * figures.Flicker(w.Steps(), 0)), Range: 50})
	}
}
