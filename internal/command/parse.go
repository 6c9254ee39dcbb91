package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// blank also covers what word processors and web pages slip between words.
func blank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// Parse reads one line. A blank line or a comment gives a command with no verb.
func Parse(line string) (Command, error) {
	line = strings.TrimFunc(line, blank)
	end := strings.IndexFunc(line+"#", func(r rune) bool { return blank(r) || r == '#' })
	word, rest := line[:end], strings.TrimFunc(line[end:], blank)
	if word == "" {
		return Command{}, nil
	}
	at := slices.IndexFunc(table, func(e entry) bool { return strings.EqualFold(string(e.verb), word) })
	if at < 0 {
		return Command{}, fmt.Errorf("there is no command %.40q; help lists them", word)
	}
	e := table[at]
	c := Command{Verb: e.verb}
	if e.takes == takesFile {
		written := unquote(rest)
		if written == "" {
			return c, fmt.Errorf("%s needs the name of a file", e.verb)
		}
		c.Text = PreferExisting(written, ExpandPath(rest))
		return c, nil
	}
	rest, _, _ = strings.Cut(rest, "#")
	args := strings.FieldsFunc(strings.ToLower(rest), blank)
	c.Given = len(args) > 0
	if !c.Given && (e.takes == "" || e.takes[0] == '[') {
		return c, nil
	}
	if len(args) != len(strings.Fields(e.takes)) {
		return c, fmt.Errorf("the command is written %q", e.usage())
	}
	if err := e.parse(&c, args); err != nil {
		return c, fmt.Errorf("%s: %w", e.verb, err)
	}
	return c, nil
}

func unquote(name string) string {
	for _, quotes := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		if len(name) > len(quotes[0]) && strings.HasPrefix(name, quotes[0]) && strings.HasSuffix(name, quotes[1]) {
			return name[len(quotes[0]) : len(name)-len(quotes[1])]
		}
	}
	return name
}

func whole(word string, least, most uint64) (uint64, error) {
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

func parseCount(least, most uint64) func(*Command, []string) error {
	return func(c *Command, args []string) (err error) {
		c.N, err = whole(args[0], least, most)
		return err
	}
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
		n, err := whole(strings.TrimSuffix(args[i], ","), 0, sim.MapSide-1)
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

var spells = map[string]sim.Action{"bolt": sim.CastBolt, "heal": sim.CastHeal, "ward": sim.CastWard}

func parseSpell(c *Command, args []string) error {
	if spell, known := spells[args[0]]; known {
		c.X = int32(spell)
		return nil
	}
	return fmt.Errorf("there is no spell %.40q; there are bolt, heal and ward", args[0])
}

var bars = map[string]struct {
	op   sim.Op
	full sim.Points
}{"hp": {sim.SetHealth, sim.FullHealth}, "mp": {sim.SetMana, sim.FullMana}, "sp": {sim.SetStamina, sim.FullStamina}}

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

func parseTopic(c *Command, args []string) error {
	c.Text = args[0]
	return nil
}
