package realm

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
)

// MinPeople is the fewest that a settlement keeps.
const MinPeople = 20

// Grain is counted in rations, of which a person eats one a day.
const (
	sack       = 32
	maxPeople  = 1 << 20
	maxGrain   = 1 << 30
	maxTending = 4
)

// Town is what changes in a town or a village.
type Town struct {
	People  int32
	Grain   int32 // in store
	Crop    int32 // standing in the fields
	Soil    int32 // how many people the fields feed when nobody tends them
	Tending uint8 // farmers' shifts since the last day's work
}

func describeTown(c *codec.Codec, t *Town) {
	codec.Int(c, &t.People)
	codec.Int(c, &t.Grain)
	codec.Int(c, &t.Crop)
	codec.Int(c, &t.Soil)
	codec.Int(c, &t.Tending)
}

func (t Town) impossible() bool {
	return t.People < MinPeople || min(t.Grain, t.Crop, t.Soil) < 0 || max(t.People, t.Soil) > maxPeople ||
		max(t.Grain, t.Crop) > maxGrain || t.Tending > maxTending
}

// foundTown gives villages more land than mouths, and towns less, so that grain has somewhere to go.
func (r *Realm) foundTown(place land.Settlement) Town {
	t := Town{People: int32(r.Random.Between(120, 400))}
	t.Soil = t.People * 5 / 4
	if r.land.Terrain[place.Cell] == land.Town {
		t.People = int32(r.Random.Between(900, 2400))
		t.Soil = t.People * 4 / 5
	}
	t.Grain = t.Soil * (daysToHarvest(r.now) + 12)
	return t
}

// daysToHarvest counts the days that the store has to last.
func daysToHarvest(now clock.Tick) int32 {
	return int32((2*clock.DaysPerSeason+clock.DaysPerYear-now.Day()%clock.DaysPerYear)%clock.DaysPerYear) + 1
}

// surplus is the grain beyond what is needed until the next harvest.
func (t *Town) surplus(now clock.Tick) int32 {
	ripe := int32(0)
	if now.Season() == clock.Autumn {
		ripe = t.Crop
	}
	return t.Grain - t.People*daysToHarvest(now) + ripe
}

// Store adds rations, or takes them if they are negative.
func (t *Town) Store(rations int32) { t.Grain = int32(min(int64(t.Grain)+int64(rations), maxGrain)) }

func (t *Town) tend() { t.Tending = min(t.Tending+1, maxTending) }

// spareFor takes out the sacks that go to a town that is worse off.
func (t *Town) spareFor(other *Town, now clock.Tick) uint8 {
	spare := t.surplus(now)
	if spare/t.People <= other.surplus(now)/other.People {
		return 0
	}
	sacks := max(min(spare/2/sack, t.Grain/sack, 255), 0)
	t.Grain -= sacks * sack
	return uint8(sacks)
}

// Work does one settlement's share of the oldest queued day, so that midnight costs no more than any tick.
// It returns that settlement, or -1.
func (r *Realm) Work(calendar *clock.Calendar) (worked int) {
	if calendar.DaysQueued == 0 {
		return -1
	}
	worked = int(r.NextTown)
	if worked != r.cordoned {
		r.Towns[worked].farm(calendar.Now)
		r.Towns[worked].feed(calendar.Now)
	}
	r.NextTown++
	if int(r.NextTown) == len(r.Towns) {
		r.NextTown = 0
		calendar.DaysQueued--
	}
	return worked
}

func (t *Town) farm(now clock.Tick) {
	switch now.Season() {
	case clock.Spring, clock.Summer: // half a year grows a year's food, and tending a quarter more
		t.Crop = min(t.Crop+2*t.Soil*(16+int32(t.Tending))/16, maxGrain)
	case clock.Autumn:
		reaped := t.Crop / int32(clock.DaysPerSeason-now.DayOfSeason()+1)
		t.Crop -= reaped
		t.Store(reaped)
	}
	t.Tending = 0
}

// feed lets people come where there is food to spare, and go where it runs short.
func (t *Town) feed(now clock.Tick) {
	starving := t.Grain < t.People
	t.Grain = max(t.Grain-t.People-t.Grain/2048, 0)
	switch days := t.surplus(now) / t.People; {
	case starving:
		t.People -= t.People/100 + 1
	case days < 0:
		t.People -= t.People/400 + 1
	case days > 10:
		t.People += t.People/800 + 1
	}
	t.People = min(max(t.People, MinPeople), maxPeople)
}
