package campaign

import (
	"errors"
	"fmt"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/cart"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/market"
)

var (
	errNoSettlement = errors.New("there is no market here: go to a town or a village")
	errShut         = fmt.Errorf("the market is shut until %02d:00", design.Dawn)
	errNone         = errors.New("name at least one")
)

func (c *Campaign) openMarket() (market.Counter, error) {
	switch {
	case c.here < 0:
		return market.Counter{}, errNoSettlement
	case !design.Daylight(c.now()):
		return market.Counter{}, errShut
	}
	return c.Counter(c.here), nil
}

func (c *Campaign) afford(cost design.Coin) error {
	if cost > c.Cart.Coin {
		return fmt.Errorf("that costs %d coin, and you have %d", cost, c.Cart.Coin)
	}
	return nil
}

func (c *Campaign) own(sacks int) error {
	switch {
	case sacks <= 0:
		return errNone
	case c.Cart.Sacks == 0:
		return errors.New("you have no sacks of your own")
	case sacks > int(c.Cart.Sacks):
		return fmt.Errorf("you have only %d of your own", c.Cart.Sacks)
	}
	return nil
}

func (c *Campaign) fit(sacks int) error {
	switch room := c.Cart.Room(); {
	case sacks <= room:
		return nil
	case room == 0:
		return errors.New("the cart is full")
	default:
		return fmt.Errorf("the cart has room for only %d more", room)
	}
}

// Buy buys all of so many sacks, or none.
func (c *Campaign) Buy(sacks int) error {
	counter, err := c.openMarket()
	switch {
	case err != nil:
		return err
	case sacks <= 0:
		return errNone
	case c.fit(sacks) != nil:
		return c.fit(sacks)
	case sacks > counter.Stock():
		return fmt.Errorf("the market can spare only %d", counter.Stock())
	}
	cost := counter.Cost(sacks)
	if err := c.afford(cost); err != nil {
		return err
	}
	counter.Exchange(sacks, c.Cart.Pay(cost))
	c.Cart.Load(sacks)
	c.note(journal.Bought, sacks, cost)
	return nil
}

// Sell sells all of so many sacks, or none.
func (c *Campaign) Sell(sacks int) error {
	counter, err := c.openMarket()
	if err != nil {
		return err
	}
	if err := c.own(sacks); err != nil {
		return err
	}
	proceeds := counter.Proceeds(sacks)
	if proceeds > counter.Purse {
		return fmt.Errorf("that is worth %d coin, and the market has only %d", proceeds, counter.Purse)
	}
	counter.Exchange(-sacks, -proceeds)
	c.Cart.Sacks -= int32(sacks)
	c.Cart.Coin += proceeds
	c.note(journal.Sold, sacks, proceeds)
	return nil
}

// Give puts sacks in the granary at home, at any hour.
func (c *Campaign) Give(sacks int) error {
	if !c.AtHome() {
		return fmt.Errorf("the granary is at home, in %s", c.Land.Settlements[c.Land.Capital].Name)
	}
	if err := c.own(sacks); err != nil {
		return err
	}
	c.Cart.Sacks -= int32(sacks)
	c.Home().Store(int32(sacks) * design.RationsInSack)
	c.note(journal.Gave, sacks, 0)
	return nil
}

// Provision buys rations. An inn sells them at any hour, and from the reserve too.
func (c *Campaign) Provision(rations int) error {
	switch room := design.MostRations - int(c.Cart.Rations); {
	case c.here < 0:
		return errNoSettlement
	case rations <= 0:
		return errNone
	case rations > room:
		return fmt.Errorf("you can carry only %d more rations", max(room, 0))
	}
	counter := c.Counter(c.here)
	if rations > int(counter.Town.Grain) {
		return errors.New("there is no bread to be had here")
	}
	cost := counter.RationPrice() * design.Coin(rations)
	if err := c.afford(cost); err != nil {
		return err
	}
	counter.Purse += c.Cart.Pay(cost)
	counter.Town.Store(int32(-rations))
	c.Cart.Rations += int32(rations)
	c.note(journal.Provisioned, rations, cost)
	return nil
}

// SellsGear reports whether the player stands in a town, since villages have none.
func (c *Campaign) SellsGear() bool { return c.Land.Terrain[c.Cell] == land.Town }

// Acquire buys gear.
func (c *Campaign) Acquire(gear int) error {
	_, err := c.openMarket()
	switch {
	case gear < 0 || gear >= int(cart.GearCount):
		return fmt.Errorf("there is no gear %d", gear)
	case err != nil:
		return err
	case !c.SellsGear():
		return fmt.Errorf("a village has no %s to offer: go to a town", cart.Gear(gear))
	}
	price := c.Cart.Price(cart.Gear(gear))
	if price == 0 {
		return fmt.Errorf("you have no use for another %s", cart.Gear(gear))
	}
	if err := c.afford(price); err != nil {
		return err
	}
	c.Treasury += c.Cart.Pay(price) // not to the purse, from which home would pay it back for grain
	c.Cart.Owned[gear]++
	c.noteAbout(uint16(c.here), journal.Acquired, gear, price)
	return nil
}

// Dismiss sends the guard away.
func (c *Campaign) Dismiss() error {
	if c.Cart.Owned[cart.Guard] == 0 {
		return errors.New("you have no guard")
	}
	c.Cart.Owned[cart.Guard] = 0
	c.note(journal.GuardLeft, 0, 0)
	return nil
}

// Lodge takes a room until dawn, where the talk reaches a road further.
func (c *Campaign) Lodge() error {
	switch {
	case c.here < 0:
		return errors.New("there is no inn here: go to a town or a village")
	case c.Lodged():
		return errors.New("you have a room already")
	}
	if err := c.afford(design.InnPrice); err != nil {
		return err
	}
	c.Markets[c.here].Purse += c.Cart.Pay(design.InnPrice)
	c.LodgedUntil = design.NextDawn(c.now())
	c.hearPrices(c.here, 2)
	c.note(journal.Lodged, 0, design.InnPrice)
	return nil
}

// hearPrices learns those of the settlements up to so many roads away, as they stood at the last day's work.
func (c *Campaign) hearPrices(from, roads int) {
	for _, road := range c.roads[from] {
		c.Markets[road.To].Hear(c.postedAt(int(road.To)))
		if roads > 1 {
			c.hearPrices(int(road.To), roads-1)
		}
	}
}

func (c *Campaign) postedAt(settlement int) clock.Tick {
	day := c.now() - c.now()%clock.TicksPerDay
	if c.Calendar.DaysQueued > 0 && int(c.Realm.NextTown) <= settlement && day > 0 {
		day -= clock.TicksPerDay
	}
	return max(day, clock.Start)
}
