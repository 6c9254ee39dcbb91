package ui

import (
	"tickmarch/internal/config"
	"tickmarch/platform"
)

// device is the one that was last used.
type device struct {
	pad    bool
	family platform.PadFamily
}

// prompter names what to press on a device.
type prompter struct {
	device
	keys config.Bindings
}

func (u *UI) prompter() prompter { return prompter{u.device, u.settings.Keys} }

// name is that of an action's button or first key, or "" if it has none.
func (p prompter) name(action config.Action) string {
	if p.pad {
		return p.label(p.keys.Button(action))
	}
	if bound := p.keys.Keys(action); len(bound) > 0 {
		return bound[0].String()
	}
	return ""
}

func (d device) label(button platform.PadButton) string { return button.Label(d.family) }

// either picks the words for the keyboard and the mouse, or those for a pad.
func (d device) either(desk, pad string) string {
	if d.pad {
		return pad
	}
	return desk
}

// UseDevice makes the prompts name a family's buttons, or else the keys.
func (u *UI) UseDevice(family platform.PadFamily, pad bool) {
	now := device{pad, family}
	if now == u.device {
		return
	}
	u.device = now
	u.Point(-1, -1, false)
	u.guide.card.reword()
	for _, open := range u.screens {
		switch s := open.screen.(type) {
		case *sheet:
			s.revision = -1 // so that it is filled again
		case *board:
			s.nameTabs()
		}
	}
}

// key names what to press for an action.
func (t text) key(p prompter, action config.Action) text {
	if name := p.name(action); name != "" {
		return t.s(name)
	}
	return t.s(p.either("(no key)", "(no button)"))
}

func (t text) howToMarch(p prompter) text {
	if !p.pad {
		return t.s("Click to march.")
	}
	return t.s("Point with the left stick, and ").key(p, config.March).s(" marches.")
}

func (t text) howToDelete(d device) text {
	return t.s(d.either("The × or the Delete key", d.label(platform.PadX)), " deletes one.")
}

// nameTabs puts under each tab what leads there.
func (b *board) nameTabs() {
	if b.page == "" {
		return
	}
	p := b.ui.prompter()
	for i, page := range pages {
		b.tabs[i].note = text(p.either(p.name(page.binding), ""))
	}
	b.tabs[len(pages)].note = text(p.either(p.name(config.Menu), p.label(platform.PadB)))
	if p.pad {
		b.tabs[b.tabBeside(-1)].note = text(p.label(platform.PadLB))
		b.tabs[b.tabBeside(1)].note = text(p.label(platform.PadRB))
	}
}
