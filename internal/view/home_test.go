package view

import (
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// besieged is a campaign whose host comes in a day, to walls and a militia of a level.
func besieged(t *testing.T, level int32) *rig {
	r := newRig(t)
	r.world = testbed.Campaign(t)
	r.apply(sim.Command{Op: sim.SummonHost, X: 24, Y: level})
	r.Show(&r.world.Reader)
	return r
}

func TestTheMarchingHostIsMarkedOnTheMapWithoutAllocating(t *testing.T) {
	r := besieged(t, 0)
	for range 1024 {
		r.world.Step()
	}
	r.drawComplete()
	host, _ := r.world.Warlord()
	isHost := func(m Mark) bool { return m.Kind == HostMark && m.Cell == host.Pos.Cell() && m.Men == host.Expected }
	testbed.Equal(t, "the host is marked", slices.ContainsFunc(r.Marks(), isHost), true)
	testbed.Equal(t, "allocations", testing.AllocsPerRun(3, r.draw), 0)
}

func TestTheMilitiaParadesAtHome(t *testing.T) {
	figures := func(level int32) int {
		r := besieged(t, level)
		r.apply(sim.Command{Op: sim.Enter})
		r.drawComplete()
		return len(r.frame.Scene.Crowd.Figures)
	}
	testbed.Equal(t, "the figures that two musters add", figures(2)-figures(0), 16)
}
