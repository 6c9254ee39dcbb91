package config

import (
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// span is a range of a document's units.
type span struct{ start, end int }

func spanOf(node *unstable.Node) span {
	return span{int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length)}
}

type markKind uint8

const (
	valueMark     markKind = iota // the value of a setting
	commentedMark                 // a setting that is only a comment
	headerMark                    // the name in [keys]
	inlineMark                    // the braces of keys = {...}
)

// mark is a place in a file that has to do with a setting or a table.
type mark struct {
	span
	kind        markKind
	table, name string
	under       string // the header that it stands under
	comments    []span // between the items of a list
}

// outline lists where each setting and table is in a file.
type outline struct {
	text  string
	marks []mark
	under string
}

var commentedSetting = regexp.MustCompile(`^#+\s*([\w-]+)\s*=`)

func newOutline(text string) (*outline, error) {
	o := &outline{text: text}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			o.addPair(o.under, node)
		case unstable.Table:
			name, key := keyOf(node)
			o.under = name
			o.add(mark{span: key, kind: headerMark, table: name})
		case unstable.Comment:
			if found := commentedSetting.FindSubmatch(node.Data); found != nil {
				o.add(mark{span: spanOf(node), kind: commentedMark, table: o.under, name: plainName(string(found[1]))})
			}
		}
	}
	return o, parser.Error()
}

// keyOf returns a node's dotted name, and where the last part of it stands.
func keyOf(node *unstable.Node) (name string, last span) {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
		last = spanOf(key.Node())
	}
	return plainName(strings.Join(parts, ".")), last
}

func (o *outline) add(m mark) {
	m.under = o.under
	o.marks = append(o.marks, m)
}

func (o *outline) addPair(table string, pair *unstable.Node) {
	name, key := keyOf(pair)
	if before, after, dotted := strings.Cut(name, "."); dotted {
		table, name = before, after
	}
	end := spanOf(pair).end
	place := span{end - len(strings.TrimLeft(o.text[key.end:end], " \t=")), end}
	value := pair.Value()
	if value.Kind != unstable.InlineTable {
		o.add(mark{span: place, table: table, name: name, comments: o.commentsIn(place, value)})
		return
	}
	for inner := value.Children(); inner.Next(); {
		if inner.Node().Kind == unstable.KeyValue {
			o.addPair(name, inner.Node())
		}
	}
	o.add(mark{span: place, kind: inlineMark, table: name})
}

// commentsIn looks between a list's items, since a # within one begins no comment.
func (o *outline) commentsIn(place span, list *unstable.Node) (comments []span) {
	if list.Kind != unstable.Array {
		return nil
	}
	itemEnds := map[int]int{}
	for item := list.Children(); item.Next(); {
		if item.Node().Kind != unstable.Comment {
			itemEnds[spanOf(item.Node()).start] = spanOf(item.Node()).end
		}
	}
	for at := place.start; at < place.end; at = max(at+1, itemEnds[at]) {
		if o.text[at] == '#' {
			comment := span{at, at + strings.IndexAny(o.text[at:], "\r\n")}
			comments = append(comments, comment)
			at = comment.end
		}
	}
	return comments
}

func (o *outline) first(is func(mark) bool) (mark, bool) {
	for _, m := range o.marks {
		if is(m) {
			return m, true
		}
	}
	return mark{}, false
}

// afterLast returns the start of the line that follows the last such mark.
func (o *outline) afterLast(is func(mark) bool) (at int, found bool) {
	for _, m := range o.marks {
		if is(m) {
			at = o.nextLine(m)
			found = true
		}
	}
	return at, found
}

func (o *outline) nextLine(m mark) int {
	if length := strings.IndexByte(o.text[m.end:], '\n'); length >= 0 {
		return m.end + length + 1
	}
	return len(o.text)
}

// endOfTop is above the first header and the comments that lead up to it.
func (o *outline) endOfTop() int {
	header, found := o.first(func(m mark) bool { return m.kind == headerMark })
	if !found {
		return len(o.text)
	}
	at := strings.LastIndexByte(o.text[:header.start], '\n') + 1
	for at > 0 {
		above := strings.LastIndexByte(o.text[:at-1], '\n') + 1
		if !strings.HasPrefix(strings.TrimSpace(o.text[above:at]), "#") {
			break
		}
		at = above
	}
	return at
}
