package session

import (
	"math"

	"tickmarch/internal/command"
	"tickmarch/sim"
)

// dealings holds the commands that are a campaign's operations as they stand.
var dealings = map[command.Verb]sim.Op{
	command.Buy: sim.Buy, command.Sell: sim.Sell, command.Give: sim.Give, command.Provision: sim.Provision,
	command.Acquire: sim.Acquire, command.Dismiss: sim.Dismiss, command.Inn: sim.Lodge,
	command.Accept: sim.Accept, command.Abandon: sim.Abandon, command.Loot: sim.Loot, command.Yield: sim.Yield,
}

func (s *Session) deal(op sim.Op, c command.Command) error {
	x := int32(min(c.N, math.MaxInt32))
	switch {
	case c.All:
		x = int32(max(s.most(op), 1)) // so that the world says why not even one will do
	case op == sim.Acquire:
		x = c.X
	case op == sim.Accept || op == sim.Abandon:
		x-- // people count from 1
	}
	return s.apply(sim.Command{Op: op, X: x})
}

func (s *Session) most(op sim.Op) int {
	market, _ := s.world.Market()
	switch op {
	case sim.Buy:
		return market.MostToBuy
	case sim.Sell:
		return market.MostToSell
	case sim.Provision:
		return market.MostRations
	}
	return s.world.Campaign().Sacks
}
