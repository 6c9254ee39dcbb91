package smoke

import (
	"bytes"

	"tickmarch/sim"
)

// worldCache generates the scenes' one world once, and then hands out copies of its start.
type worldCache struct {
	worldMap *sim.Map
	state    bytes.Buffer
}

func (c *worldCache) generate(config sim.Config) (*sim.World, error) {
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
