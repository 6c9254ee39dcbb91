package jobs

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestAJobFitsOnlyIfAllThatItNamesExists(t *testing.T) {
	const parties = 3
	for job, want := range map[Job]bool{
		{}: true,
		{Kind: Haul, From: 4, To: 4, Sacks: 30, Party: 9}: true,
		{Kind: Clear, From: 4, To: 1}:                     true,
		{Kind: Escort, To: 4, Party: 2}:                   true,

		{Kind: KindCount}:        false,
		{Kind: Haul, From: 5}:    false,
		{Kind: Haul, To: 5}:      false,
		{Kind: Haul, Sacks: 31}:  false,
		{Kind: Haul, Sacks: -1}:  false,
		{Kind: Haul, Pay: -1}:    false,
		{Kind: Clear, To: 2}:     false,
		{Kind: Escort, Party: 3}: false,
	} {
		expect.Equal(t, fmt.Sprintf("%+v", job), job.Fits(testmap.Valley(), parties), want)
	}
}

func TestTheGoalIsASettlementOrALair(t *testing.T) {
	for kind, want := range map[Kind][2]int{Haul: {30, 0}, Escort: {30, 0}, Clear: {75, 4}} {
		job := Job{Kind: kind, To: 1}
		expect.Equal(t, "goal", job.Goal(testmap.Valley()), testmap.Cell(want[0], want[1]))
	}
}

func TestTheForfeitIsThePay(t *testing.T) {
	expect.Equal(t, "forfeit", (&Job{Pay: 731}).Forfeit(), 731)
}

func TestKindsKeepTheirStoredValues(t *testing.T) {
	expect.Slice(t, "values", []Kind{None, Haul, Escort, Clear}, 0, 1, 2, 3)
}

func TestTheWholeJobIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, j *Job) { j.Describe(c) })
}
