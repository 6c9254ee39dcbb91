package codec

import (
	"errors"
	"fmt"
	"slices"
)

const maxNameBytes = 32

// Section is a named, versioned part of a state S.
type Section[S any] struct {
	Name     string
	Version  uint16 // raise it when Describe changes, and keep reading the older ones
	Describe func(*Codec, *S)
	Default  *Default[S] // nil if every file must have the section
}

// Default is what a section holds when a file lacks it. A section that
// holds it is not written, so adding one changes no older world's bytes.
type Default[S any] struct {
	Set   func(*S)
	Holds func(*S) bool
}

// Omitted reports whether the section is left out of the state's bytes and hash.
func (s Section[S]) Omitted(state *S) bool { return s.Default != nil && s.Default.Holds(state) }

// Write writes the section's name, version and fields.
func (s Section[S]) Write(c *Codec, state *S) {
	c.Version = s.Version
	String(c, &s.Name, maxNameBytes)
	Int(c, &c.Version)
	s.Describe(c, state)
}

// SetDefaults gives each section that has a default that value.
func SetDefaults[S any](sections []Section[S], state *S) {
	for _, s := range sections {
		if s.Default != nil {
			s.Default.Set(state)
		}
	}
}

// FirstVersion is the version of the first section in data, or 0 if there is none.
func FirstVersion(data []byte) uint16 {
	c := &Codec{buf: data}
	var name string
	String(c, &name, maxNameBytes)
	Int(c, &c.Version)
	return c.Version
}

// Read fills a state from sections in any order. Those that data lacks take their defaults.
func Read[S any](data []byte, sections []Section[S], state *S) error {
	SetDefaults(sections, state)
	c := &Codec{buf: data}
	seen := make([]bool, len(sections))
	for len(c.buf) > 0 {
		var name string
		String(c, &name, maxNameBytes)
		Int(c, &c.Version)
		i := slices.IndexFunc(sections, func(s Section[S]) bool { return s.Name == name })
		switch {
		case c.err != nil:
			return fmt.Errorf("a section's header: %w", c.err)
		case name == "":
			return errors.New("a section has no name")
		case i < 0:
			return fmt.Errorf("%w (section %q is unknown)", ErrNewer, name)
		case seen[i]:
			return fmt.Errorf("section %q appears twice", name)
		case c.Version > sections[i].Version:
			return fmt.Errorf("%w (section %q has version %d; this one reads up to %d)",
				ErrNewer, name, c.Version, sections[i].Version)
		}
		seen[i] = true
		sections[i].Describe(c, state)
		if c.err != nil {
			return fmt.Errorf("section %q: %w", name, c.err)
		}
	}
	for i, s := range sections {
		if !seen[i] && s.Default == nil {
			return fmt.Errorf("section %q is missing", s.Name)
		}
	}
	return nil
}
