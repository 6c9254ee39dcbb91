package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"tickmarch/platform"
)

const boundTwice = "%v is bound to both %s and %s; give one of them another "

type lineError struct {
	line  int
	cause error
}

// reader walks the syntax tree itself, because only there does each value still know its line.
type reader struct {
	Settings
	parser unstable.Parser
	lines  map[string]int // by the full name of a setting
}

func parse(text string) (Settings, *lineError) {
	// Settings that are pasted from a web page can hold no-break spaces.
	document := []byte(strings.ReplaceAll(text, "\u00a0", " "))
	if err := toml.Unmarshal(document, &struct{}{}); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			return Settings{}, &lineError{line, errors.New(strings.TrimPrefix(err.Error(), "toml: "))}
		}
	}
	r := reader{Settings: Defaults(), lines: map[string]int{}}
	r.parser.Reset(document)
	table := ""
	for r.parser.NextExpression() {
		node := r.parser.Expression()
		if node.Kind == unstable.KeyValue {
			if m := r.assign(table, node); m != nil {
				return Settings{}, m
			}
			continue
		}
		name, line := r.name("", node)
		table = name + "."
		if name != "keys" && name != "pad" || node.Kind != unstable.Table {
			err := fmt.Errorf("there is no table %.40q; the only ones are [keys] and [pad]", name)
			return Settings{}, &lineError{line, err}
		}
	}
	if err := r.parser.Error(); err != nil {
		return Settings{}, &lineError{1, err}
	}
	r.reclaimMenuKey()
	r.dropTakenDefaults()
	return r.Settings, r.findConflict()
}

func (r *reader) name(prefix string, node *unstable.Node) (name string, line int) {
	name, key := keyOf(node)
	return prefix + name, r.parser.Shape(unstable.Range{Offset: uint32(key.start)}).Start.Line
}

func plainName(written string) string { return strings.ReplaceAll(strings.ToLower(written), "-", "_") }

func (r *reader) assign(prefix string, pair *unstable.Node) *lineError {
	name, line := r.name(prefix, pair)
	if first, seen := r.lines[name]; seen {
		return &lineError{line, fmt.Errorf("%s was already set on line %d", name, first)}
	}
	r.lines[name] = line
	if value := pair.Value(); value.Kind == unstable.InlineTable && (name == "keys" || name == "pad") {
		for inner := value.Children(); inner.Next(); {
			if m := r.assign(name+".", inner.Node()); m != nil {
				return m
			}
		}
	} else if err := r.set(name, value); err != nil {
		return &lineError{line, fmt.Errorf("%.40s: %w", name, err)}
	}
	return nil
}

func (r *reader) set(name string, value *unstable.Node) error {
	if action, ok := strings.CutPrefix(name, "keys."); ok {
		return r.bind(Action(action), value)
	}
	if action, ok := strings.CutPrefix(name, "pad."); ok {
		return r.bindButton(Action(action), value)
	}
	field := r.field(name)
	switch field.(type) {
	case nil:
		return errors.New("there is no such setting")
	case *Toggle:
		if value.Kind != unstable.Bool {
			return errToggle
		}
	case *Text:
		if value.Kind != unstable.String {
			return errors.New("it is a text in quotes")
		}
	}
	return field.Set(string(value.Data))
}

func (r *reader) bind(action Action, value *unstable.Node) error {
	at := r.Keys.index(action)
	if at < 0 {
		return errors.New("there is no such action; other settings go above [keys]")
	}
	names := []string{string(value.Data)}
	if value.Kind == unstable.Array {
		names = nil
		for item := value.Children(); item.Next(); {
			names = append(names, string(item.Node().Data))
		}
	}
	r.Keys[at].Keys = nil
	for _, name := range names {
		key, ok := keyNamed(strings.TrimSpace(name))
		if !ok {
			const examples = "W, 1, F5, Space, Up, LeftShift, Keypad1 and MouseRight"
			return fmt.Errorf("there is no key %.40q; keys have names like %s", name, examples)
		}
		if key != MenuKey && !r.Keys[at].Takes(key) {
			return fmt.Errorf("%v clicks on the map, so only the actions below can have it", key)
		}
		r.Keys[at].Keys = append(r.Keys[at].Keys, key)
	}
	return nil
}

// reclaimMenuKey takes it back without an error, since the files of earlier releases could give it away.
// An action that had no other key counts as unset.
func (r *reader) reclaimMenuKey() {
	for i, usual := range defaultBindings() {
		b := &r.Keys[i]
		if b.Takes(MenuKey) || !slices.Contains(b.Keys, MenuKey) {
			continue
		}
		b.Keys = slices.DeleteFunc(b.Keys, func(key platform.Key) bool { return key == MenuKey })
		if len(b.Keys) == 0 {
			b.Keys = usual.Keys
			delete(r.lines, "keys."+string(b.Action))
		}
	}
	r.Keys.keepMenuKey()
}

// dropTakenDefaults removes from the default bindings every key that the file gives to another action.
func (r *reader) dropTakenDefaults() {
	for i := range r.Keys {
		unset := &r.Keys[i]
		if _, set := r.lines["keys."+string(unset.Action)]; set {
			continue
		}
		unset.Keys = slices.DeleteFunc(unset.Keys, func(key platform.Key) bool {
			return slices.ContainsFunc(r.Keys, func(other Binding) bool {
				return other.Action != unset.Action && other.Where&unset.Where != 0 && slices.Contains(other.Keys, key)
			})
		})
	}
}

// findConflict finds a key that would do two things in one world.
func (r *reader) findConflict() *lineError {
	for i, a := range r.Keys {
		for _, b := range r.Keys[:i] {
			for _, key := range a.Keys {
				if a.Where&b.Where != 0 && slices.Contains(b.Keys, key) {
					line := max(r.lines["keys."+string(a.Action)], r.lines["keys."+string(b.Action)])
					return &lineError{line, fmt.Errorf(boundTwice+"key, or []", key, b.Action, a.Action)}
				}
			}
		}
	}
	return nil
}
