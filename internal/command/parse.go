package command

import (
	"fmt"
	"strings"
	"unicode"

	"tickmarch/internal/userfile"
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
	r := rows[Verb(strings.ToLower(word))]
	if r == nil || r.help == "" {
		return Command{}, fmt.Errorf("there is no command %.40q; help lists them", word)
	}
	c := Command{Verb: r.verb}
	usage := r.args.usage
	if usage == file.usage {
		written := unquote(rest)
		if written == "" {
			return c, fmt.Errorf("%s needs the name of a file", r.verb)
		}
		c.Text = userfile.PreferExisting(written, userfile.ExpandPath(rest))
		return c, nil
	}
	rest, _, _ = strings.Cut(rest, "#")
	words := strings.FieldsFunc(strings.ToLower(rest), blank)
	c.Given = len(words) > 0
	if !c.Given && (usage == "" || usage[0] == '[') {
		return c, nil
	}
	required, _, _ := strings.Cut(usage, " [")
	if len(words) != len(strings.Fields(usage)) && len(words) != len(strings.Fields(required)) {
		return c, fmt.Errorf("the command is written %q", r.usage())
	}
	if err := r.args.parse(&c, words); err != nil {
		return c, fmt.Errorf("%s: %w", r.verb, err)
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
