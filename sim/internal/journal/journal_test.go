package journal

import (
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/test/expect"
)

func TestNotesComeNewestFirstAfterWhatWasThere(t *testing.T) {
	var j Journal
	expect.Slice(t, "an empty journal", j.AppendNotes(nil))
	j.Add(Note{Kind: Bought})
	j.Add(Note{Kind: Sold})
	expect.Slice(t, "notes", j.AppendNotes([]Note{{Kind: Won}}), Note{Kind: Won}, Note{Kind: Sold}, Note{Kind: Bought})
}

func TestOnlyTheLatest64NotesAreKept(t *testing.T) {
	var j Journal
	for i := range int32(150) {
		j.Add(Note{Count: i})
	}
	notes := j.AppendNotes(nil)
	expect.Equal(t, "notes", len(notes), 64)
	for back, n := range notes {
		expect.Equal(t, "note", int(n.Count), 149-back)
	}
}

func TestTheChartKeepsTheStartAndTheFirstYear(t *testing.T) {
	var j Journal
	for day := range int32(140) {
		j.Chart(Day{People: day + 1})
	}
	expect.Equal(t, "days", j.Charted, 129)
	expect.Equal(t, "the first", j.Days[0].People, 1)
	expect.Equal(t, "the last", j.Days[128].People, 129)
}

func TestImpossibleJournalsAreTold(t *testing.T) {
	j := Journal{Charted: 129}
	j.Notes[63].Kind = kindCount - 1
	expect.Equal(t, "a full journal", j.Possible(), true)
	j.Charted++
	expect.Equal(t, "too many days", j.Possible(), false)
	j.Charted--
	j.Notes[63].Kind++
	expect.Equal(t, "an unknown note", j.Possible(), false)
}

func TestKindsKeepTheirStoredValues(t *testing.T) {
	for i, kind := range []Kind{
		Bought, Sold, Gave, Provisioned, Acquired, Lodged, JobTaken, JobDone, JobFailed, Robbed, Pilfered, Bounty,
		Looted, LairFound, CaravanAttacked, Rescued, Hungered, Dismissed, Skilled, GranaryLow, TownStarved,
		Won, Lost,
	} {
		expect.Equal(t, "value", int(kind), i+1)
	}
}

func TestTheWholeJournalIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, j *Journal) { j.Describe(c) })
}
