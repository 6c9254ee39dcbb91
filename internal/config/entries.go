package config

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Entry is a setting as the file gives it.
type Entry struct {
	Table string // "" at the top
	Name  string
	Value string // in TOML, and in ASCII
}

func (e Entry) sameSetting(other Entry) bool { return e.Table == other.Table && e.Name == other.Name }

// Entries lists every setting, always in the same order. What is not listed here cannot be saved.
func (s *Settings) Entries() (entries []Entry) {
	for _, row := range table {
		entries = append(entries, Entry{Name: row.name, Value: literal(row.field(s))})
	}
	for _, b := range s.Keys {
		entries = append(entries, Entry{"keys", string(b.Action), nameList(b.Keys)})
	}
	for _, b := range s.Keys {
		entries = append(entries, Entry{"pad", string(b.Action), quote(b.Button.String())})
	}
	return entries
}

// Changes returns the entries of after that differ from those of before.
func Changes(before, after []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(after), func(e Entry) bool { return slices.Contains(before, e) })
}

// overlay puts each change in the place of its setting, or else at the end.
func overlay(entries, changes []Entry) []Entry {
	entries = slices.Clone(entries)
	for _, change := range changes {
		if at := slices.IndexFunc(entries, change.sameSetting); at >= 0 {
			entries[at] = change
		} else {
			entries = append(entries, change)
		}
	}
	return entries
}

func literal(value flag.Value) string {
	switch value.(type) {
	case *Size, *Present, *Quality, *Text:
		return quote(value.String())
	}
	return value.String()
}

func nameList[T fmt.Stringer](items []T) string {
	var names []string
	for _, item := range items {
		names = append(names, quote(item.String()))
	}
	return "[" + strings.Join(names, ", ") + "]"
}

// quote uses only the escapes that Go and TOML share.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r < 0x7f && strconv.IsPrint(r):
			quoted.WriteRune(r)
		default:
			fmt.Fprintf(&quoted, `\U%08X`, r)
		}
	}
	return `"` + quoted.String() + `"`
}
