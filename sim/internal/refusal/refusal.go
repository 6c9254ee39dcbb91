// Package refusal says why a command is not accepted. Screens ask that on every frame, so asking allocates nothing.
package refusal

import (
	"strconv"
	"strings"
)

// Reason is a sentence for the player. The zero value is None.
type Reason struct {
	format  string
	name    string
	numbers [2]int64
}

// None means that the command is accepted.
var None Reason

// Because returns a reason in which each %d stands for the next of at most two numbers.
func Because(format string, numbers ...int64) Reason {
	r := Reason{format: format}
	copy(r.numbers[:], numbers)
	return r
}

// Naming fills in the reason's %s.
func (r Reason) Naming(name string) Reason {
	r.name = name
	return r
}

// Refused reports whether there is a reason.
func (r Reason) Refused() bool { return r != None }

// AppendTo appends the sentence.
func (r Reason) AppendTo(text []byte) []byte {
	format, numbers := r.format, r.numbers[:]
	for {
		before, after, found := strings.Cut(format, "%")
		text = append(text, before...)
		switch {
		case !found:
			return text
		case after[0] == 's':
			text = append(text, r.name...)
		default:
			text = strconv.AppendInt(text, numbers[0], 10)
			numbers = numbers[1:]
		}
		format = after[1:]
	}
}

func (r Reason) Error() string { return string(r.AppendTo(nil)) }
