package command

import (
	"fmt"
	"regexp"
	"strconv"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var reading = regexp.MustCompile(`^(\d\d?)[:.](\d\d)$`)

// parseReading gives the minute of the day. 24:00 is midnight.
func parseReading(c *Command, args []string) error {
	parts := reading.FindStringSubmatch(args[0])
	if parts == nil {
		return fmt.Errorf("%.40q is not a time of day, such as 06:00", args[0])
	}
	hour, _ := strconv.Atoi(parts[1]) // the pattern admits only digits
	minute, _ := strconv.Atoi(parts[2])
	if minute > 59 || hour*60+minute > clock.MinutesPerDay {
		return fmt.Errorf("%s is outside 00:00 to 24:00", args[0])
	}
	c.N = uint64(hour*60+minute) % clock.MinutesPerDay
	return nil
}

// parseAmount leaves it to the market to refuse too few or too many.
func parseAmount(c *Command, args []string) error {
	if args[0] == "all" {
		c.All = true
		return nil
	}
	return parseCount(0, 1<<64-1)(c, args)
}

func parseGear(c *Command, args []string) error {
	for gear := range sim.GearCount {
		if gear.String() == args[0] {
			c.X = int32(gear)
			return nil
		}
	}
	return fmt.Errorf("there is no gear %.40q; there are mule, guard and sword", args[0])
}

var switches = map[string]int32{"off": 0, "on": 1}

func parseSwitch(c *Command, args []string) error {
	if on, known := switches[args[0]]; known {
		c.X = on
		return nil
	}
	return fmt.Errorf("%.40q is neither on nor off", args[0])
}
