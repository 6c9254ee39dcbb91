package sim

import "tickmarch/sim/internal/goods"

type (
	// Good is something that is traded. Its String is its name.
	Good = goods.Good
	// Load is a count of units for each good.
	Load = goods.Load
)

// The goods.
const (
	Grain     = goods.Grain
	Timber    = goods.Timber
	Iron      = goods.Iron
	Salt      = goods.Salt
	Cloth     = goods.Cloth
	GoodCount = goods.Count
)

// LoadOf is a load of one good.
func LoadOf(g Good, count int) Load { return goods.Of(g, count) }
