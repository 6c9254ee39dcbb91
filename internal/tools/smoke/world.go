package smoke

import (
	"bytes"

	"tickmarch/sim"
)

// WorldCache generates the stages' one world once, and then hands out copies of its start.
type WorldCache struct {
	worldMap *sim.Map
	state    bytes.Buffer
}

// Generate stands in for sim.New.
func (c *WorldCache) Generate(config sim.Config) (*sim.World, error) {
	if config.Mode == sim.Battle {
		return sim.New(config)
	}
	if c.worldMap != nil {
		return sim.Decode(c.worldMap, c.state.Bytes())
	}
	world, err := sim.New(config)
	if err != nil {
		return nil, err
	}
	var start sim.Snapshot
	world.CopyTo(&start)
	if err := start.Encode(&c.state); err != nil {
		return nil, err
	}
	c.worldMap = world.Map()
	return world, nil
}
