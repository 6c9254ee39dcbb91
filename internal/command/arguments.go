package command

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tickmarch/pacing/promote"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// arguments is what a verb takes.
type arguments struct {
	usage string // as help shows it: a word for each, in brackets if they may be left out
	parse func(c *Command, args []string) error
}

// most bounds a count that has no limit of its own.
const most = 1 << 62

var (
	none      = arguments{}
	file      = arguments{usage: "FILE"} // It is the rest of the line, spaces and all.
	seed      = count("[SEED]", 0, math.MaxUint64)
	speed     = arguments{"X", parseSpeed}
	clockTime = arguments{"[HH:MM]", parseClockTime}
	amount    = arguments{"N", parseAmount}
	deal      = arguments{"N [GOOD]", parseDeal}
	direction = arguments{"DX DY", parseDirection}
	bar       = arguments{"hp|mp|sp N", parseBar}
	topic     = arguments{"[COMMAND]", parseWord}
	onOrOff   = arguments{"on|off", parseSwitch}
	askOrAuto = arguments{"ask|auto", parseAsking}
	option    = arguments{"N|WORD", parseOption}
	incident  = arguments{"NAME", parseIncident}
	crisis    = arguments{"[CRISIS]", parseWord}
	battle    = arguments{"N [SEED]", parseBattle}
	campaign  = arguments{"[SEED] [DIFFICULTY]", parseCampaign}
	summons   = arguments{"HOURS [LEVEL]", parseSummons}
	order     = oneOf("order", sim.Follow, sim.Hold, sim.Charge)
	gear      = oneOf("gear", sim.MuleGear, sim.GuardGear, sim.SwordGear)
	work      = oneOf("work", allBelow(sim.WorkKinds)...)
	good      = oneOf("good", allBelow(sim.GoodCount)...)
	spell     = oneOf("spell", sim.CastBolt, sim.CastHeal, sim.CastWard)
)

func cell(usage string) arguments { return arguments{usage, parseCell} }

func count(usage string, least, most uint64) arguments {
	return arguments{usage, func(c *Command, args []string) (err error) {
		c.N, err = wholeNumber(args[0], least, most)
		return err
	}}
}

// oneOf takes the name of a value, and puts the value in X.
func oneOf[T interface {
	~uint8
	fmt.Stringer
}](kind string, values ...T) arguments {
	var names []string
	for _, value := range values {
		names = append(names, value.String())
	}
	return arguments{strings.Join(names, "|"), func(c *Command, args []string) error {
		at := slices.Index(names, args[0])
		if last := len(names) - 1; at < 0 {
			known := strings.Join(names[:last], ", ") + " and " + names[last]
			return fmt.Errorf("there is no %s %.40q; there are %s", kind, args[0], known)
		}
		c.X = int32(values[at])
		return nil
	}}
}

// allBelow lists the places of a table.
func allBelow[T ~uint8](count T) (all []T) {
	for place := range count {
		all = append(all, place)
	}
	return all
}

func wholeNumber(word string, least, most uint64) (uint64, error) {
	n, err := strconv.ParseUint(strings.TrimPrefix(word, "+"), 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, fmt.Errorf("%.40q is not a whole number of %d or more", word, least)
	}
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%.40s is outside %d to %d", word, least, most)
	}
	return n, nil
}

// thousandths reads a decimal number exactly, with a point or a comma.
func thousandths(word string) (int64, error) {
	digits, negative := strings.CutPrefix(strings.Replace(strings.TrimPrefix(word, "+"), "−", "-", 1), "-")
	units, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	places := strings.TrimRight(fraction, "0")
	n, err := strconv.ParseUint(units+(places + "000")[:max(len(places), 3)], 10, 63)
	switch {
	case err != nil || units+fraction == "":
		return 0, fmt.Errorf("%.40q is not a number", word)
	case len(places) > 3:
		return 0, fmt.Errorf("%.40s has more than three decimal places", word)
	case negative:
		return -int64(n), nil
	}
	return int64(n), nil
}

func parseSpeed(c *Command, args []string) error {
	word := args[0]
	for _, times := range []string{"x", "×"} {
		word = strings.TrimSuffix(strings.TrimPrefix(word, times), times)
	}
	n, err := thousandths(word)
	if err == nil && (n < int64(promote.MinSpeed) || n > int64(promote.MaxSpeed)) {
		err = fmt.Errorf("%s is outside 0.01 to 128", word)
	}
	c.Speed = promote.Speed(n)
	return err
}

func parseCell(c *Command, args []string) error {
	for i, axis := range [2]*int32{&c.X, &c.Y} {
		n, err := wholeNumber(strings.TrimSuffix(args[i], ","), 0, sim.MapSide-1)
		if err != nil {
			return err
		}
		*axis = int32(n)
	}
	return nil
}

func parseDirection(c *Command, args []string) error {
	const longest = 1_000_000
	for i, axis := range [2]*int32{&c.X, &c.Y} {
		n, err := thousandths(args[i])
		if err != nil {
			return err
		}
		if max(n, -n) > longest*1000 {
			return fmt.Errorf("%s is outside -%d to %d", args[i], longest, longest)
		}
		*axis = int32(n)
	}
	return nil
}

var bars = map[string]struct {
	op   sim.Op
	full sim.Points
}{
	"hp": {sim.SetHealth, sim.FullHealth},
	"mp": {sim.SetMana, sim.FullMana},
	"sp": {sim.SetStamina, sim.FullStamina},
}

func parseBar(c *Command, args []string) error {
	bar, known := bars[args[0]]
	if !known {
		return fmt.Errorf("there is no bar %.40q; there are hp, mp and sp", args[0])
	}
	c.Op = bar.op
	n, err := thousandths(args[1])
	if err == nil && (n < 0 || n > int64(bar.full/sim.Point)*1000) {
		err = fmt.Errorf("%s is outside 0 to %d", args[1], bar.full/sim.Point)
	}
	c.X = int32(n * int64(sim.Point) / 1000)
	return err
}

func parseIncident(c *Command, args []string) error {
	var words []string
	for _, incident := range sim.AppendAllIncidents(nil) {
		if incident.Word == args[0] {
			c.X = int32(incident.ID)
			return nil
		}
		words = append(words, incident.Word)
	}
	return fmt.Errorf("there is no event %.40q; there are %s", args[0], strings.Join(words, ", "))
}

func parseWord(c *Command, args []string) error {
	c.Text = args[0]
	return nil
}

var timeOfDay = regexp.MustCompile(`^(\d\d?)[:.](\d\d)$`)

// parseClockTime gives the minute of the day. 24:00 is midnight.
func parseClockTime(c *Command, args []string) error {
	parts := timeOfDay.FindStringSubmatch(args[0])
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

// parseAmount accepts any count. The market refuses one that is too small or too large.
func parseAmount(c *Command, args []string) (err error) {
	c.All = args[0] == "all"
	if !c.All {
		c.N, err = wholeNumber(args[0], 0, math.MaxUint64)
	}
	return err
}

// parseDeal puts the good in X.
func parseDeal(c *Command, args []string) error {
	if err := parseAmount(c, args); err != nil || len(args) == 1 {
		return err
	}
	return good.parse(c, args[1:])
}

func parseSwitch(c *Command, args []string) error {
	c.X = int32(slices.Index([]string{"off", "on"}, args[0]))
	if c.X < 0 {
		return fmt.Errorf("%.40q is neither on nor off", args[0])
	}
	return nil
}

func parseAsking(c *Command, args []string) error {
	c.X = int32(slices.Index([]string{"auto", "ask"}, args[0]))
	if c.X < 0 {
		return fmt.Errorf("%.40q is neither ask nor auto", args[0])
	}
	return nil
}

// parseOption accepts any word, since only the decision knows its own.
func parseOption(c *Command, args []string) (err error) {
	if first := args[0][0]; first >= 'a' && first <= 'z' {
		c.Text = args[0]
		return nil
	}
	c.N, err = wholeNumber(args[0], 1, most)
	return err
}

// parseCampaign takes a seed, a difficulty or both. Given tells of the seed.
func parseCampaign(c *Command, args []string) (err error) {
	last := args[len(args)-1]
	c.Difficulty, c.HasDifficulty = sim.DifficultyNamed(last)
	if !c.HasDifficulty && (len(args) > 1 || last[0] >= 'a' && last[0] <= 'z') {
		return fmt.Errorf("there is no difficulty %.40q; there are easy, normal and hard", last)
	}
	c.Given = len(args) > 1 || !c.HasDifficulty
	if c.Given {
		c.N, err = wholeNumber(args[0], 0, math.MaxUint64)
	}
	return err
}

func parseSummons(c *Command, args []string) error {
	for i, field := range []*int32{&c.X, &c.Y}[:len(args)] {
		n, err := wholeNumber(args[i], 0, math.MaxInt32)
		if err != nil {
			return err
		}
		*field = int32(n)
	}
	return nil
}

func parseBattle(c *Command, args []string) error {
	fighters, err := wholeNumber(args[0], 2, sim.MaxFighters)
	c.X = int32(fighters)
	c.Given = len(args) > 1
	if err == nil && c.Given {
		c.N, err = wholeNumber(args[1], 0, math.MaxUint64)
	}
	return err
}
