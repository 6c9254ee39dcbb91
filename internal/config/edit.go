package config

import (
	"slices"
	"strings"
)

// set gives a setting its value, in the way that the file is written.
func (d *document) set(e Entry) error {
	o, err := newOutline(d.ascii())
	if err != nil {
		return err
	}
	find := func(kind markKind, name string) (mark, bool) {
		return o.first(func(m mark) bool { return m.kind == kind && m.table == e.Table && m.name == name })
	}
	line := e.Name + " = " + e.Value
	if old, found := find(valueMark, e.Name); found {
		d.replaceValue(old, o.text[old.start:old.end], e.Value)
	} else if braces, found := find(inlineMark, ""); found {
		d.addInline(o, braces, line)
	} else if comment, found := find(commentedMark, e.Name); found {
		d.insertLine(o.nextLine(comment), line)
	} else {
		d.addLine(o, e.Table, line)
	}
	return nil
}

// replaceValue keeps the kind of quotes, a single name without brackets, and the comments within a list.
func (d *document) replaceValue(old mark, written, value string) {
	items := strings.Trim(value, "[]")
	if written[0] != '[' && items != "" && value[0] == '[' && !strings.Contains(items, ",") {
		value = items
	}
	if strings.Contains(written, "'") && !strings.Contains(written, `"`) && !strings.ContainsAny(value, `'\`) {
		value = strings.ReplaceAll(value, `"`, "'")
	}
	if len(old.comments) == 0 {
		d.replace(old.span, unitsOf(value))
		return
	}
	units := unitsOf(strings.TrimSuffix(value, "]"))
	for _, comment := range old.comments {
		words := slices.Clone(d.units[comment.start:comment.end])
		words = slices.DeleteFunc(words, func(unit uint16) bool { return unit == '\r' })
		units = slices.Concat(units, unitsOf("  "), words, d.lineEnd())
	}
	d.replace(old.span, append(units, ']'))
}

func (d *document) addInline(o *outline, braces mark, pair string) {
	at := braces.start + 1
	for _, m := range slices.Backward(o.marks) {
		if m.start > braces.start && m.end < braces.end {
			at = m.end
			pair = ", " + pair
			break
		}
	}
	d.replace(span{at, at}, unitsOf(pair))
}

// addLine puts a new setting after the others of its table.
func (d *document) addLine(o *outline, table, line string) {
	if at, found := o.afterLast(func(m mark) bool { return m.under == table }); found {
		d.insertLine(at, line)
		return
	}
	if table == "" {
		d.insertLine(o.endOfTop(), line)
		return
	}
	if at, dotted := o.afterLast(func(m mark) bool { return m.table == table }); dotted {
		d.insertLine(at, table+"."+line)
		return
	}
	d.insertLine(len(d.units), "["+table+"]")
	d.insertLine(len(d.units), line)
}
