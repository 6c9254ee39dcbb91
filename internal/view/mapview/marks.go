package mapview

import (
	"math"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// MarkKind is what a mark stands for.
type MarkKind uint8

// The kinds of mark.
const (
	HomeMark MarkKind = iota
	LairMark
	OfferMark
	JobMark
	AttackMark
	HostMark
)

var markIcons = [...]icons.Icon{
	HomeMark: icons.Home, LairMark: icons.Lair, OfferMark: icons.Offer, JobMark: icons.Job, AttackMark: icons.Attack,
	HostMark: icons.Host,
}

// markSide is in pixels at 1280x720.
const markSide = 26

// Mark is a place that matters in a campaign.
type Mark struct {
	Kind       MarkKind
	Cell       sim.Cell
	Settlement int          // that stands there, or -1
	Lair       sim.LairInfo // of a LairMark
	Until      clock.Tick   // of a job, an attack or the host's march
	Men        int          // of the host
	X, Y       float32      // the cell's pixel, when the map was last drawn
}

// Icon is the mark's picture.
func (m *Mark) Icon() icons.Icon {
	if m.Kind == LairMark && m.Lair.Keepers == 0 {
		return icons.ClearedLair
	}
	return markIcons[m.Kind]
}

// marks is what the player of a campaign knows of, as of the last frame. In a sandbox it is empty.
type marks struct {
	list     []Mark
	campaign bool
	camped   bool
	jobs     []sim.JobInfo
	lairs    []sim.LairInfo
	host     sim.WarlordInfo
	now      clock.Tick
}

func (m *marks) gather(w *sim.Reader) {
	m.list = m.list[:0]
	m.campaign = w.Mode() == sim.Campaign
	m.camped = false
	if !m.campaign {
		return
	}
	c := w.Campaign()
	m.camped = c.Camped
	_, home := w.Map().Settlement(w.Map().Capital())
	m.list = append(m.list, Mark{Kind: HomeMark, Cell: home, Settlement: w.Map().Capital()})
	m.lairs = w.AppendLairs(m.lairs[:0])
	for _, lair := range m.lairs {
		m.list = append(m.list, Mark{Kind: LairMark, Cell: lair.Cell, Settlement: -1, Lair: lair})
	}
	m.jobs = w.AppendOffers(m.jobs[:0])
	for _, job := range m.jobs {
		m.list = append(m.list, Mark{Kind: OfferMark, Cell: job.Goal, Settlement: job.To})
	}
	m.jobs = w.AppendJobs(m.jobs[:0])
	for _, job := range m.jobs {
		m.list = append(m.list, Mark{Kind: JobMark, Cell: job.Goal, Settlement: job.To, Until: job.Before})
	}
	if c.CaravanAttacked {
		m.list = append(m.list, Mark{Kind: AttackMark, Cell: c.AttackAt, Settlement: -1, Until: c.AttackEnd})
	}
	m.now = w.Tick()
	m.host, _ = w.Warlord()
	if m.host.Heading != (sim.Vec{}) {
		h := &m.host
		mark := Mark{Kind: HostMark, Cell: h.Pos.Cell(), Settlement: -1, Until: h.Arrives, Men: h.Expected}
		m.list = append(m.list, mark)
	}
}

// Marks lists home, the known lairs, the goals of offers and of jobs, a caravan under attack, and the host.
func (v *Map) Marks() []Mark { return v.marks.list }

// March is the present march of a campaign, as of the last frame.
func (v *Map) March() []sim.Forecast {
	if !v.marks.campaign {
		return nil
	}
	return v.legs
}

// MarkAt returns the lair, the caravan under attack or the host that is drawn at a pixel, or nil.
func (v *Map) MarkAt(x, y float32, kit *art.Kit) (found *Mark) {
	for i := range v.marks.list {
		m := &v.marks.list[i]
		under := math.Hypot(float64(m.X-x), float64(m.Y-y)) < float64(kit.Px(markSide/2))
		if (m.Kind == LairMark || m.Kind == AttackMark || m.Kind == HostMark) && under {
			found = m
		}
	}
	return found
}

func (v *Map) drawMarks(f *render.Frame, kit *art.Kit) {
	side := kit.Px(min(16+2*v.Camera.scale/kit.Scale, markSide))
	for i := range v.marks.list {
		m := &v.marks.list[i]
		m.X, m.Y = v.Camera.Pixel(m.Cell.Centre())
		if m.Kind == HostMark {
			m.X, m.Y = v.Camera.Pixel(v.marks.host.Pos)
		}
		f.Pin(0, m.X, m.Y)
		x, y := m.X, m.Y
		if m.Settlement >= 0 {
			y -= v.settlementRadius(m.Settlement) + side/3
		}
		if slices.ContainsFunc(v.marks.list[:i], func(other Mark) bool { return other.Cell == m.Cell }) {
			x += side * 0.8
		}
		tint := paint.White.Solid()
		switch {
		case m.Kind == OfferMark, m.Kind == LairMark && m.Lair.Keepers == 0:
			tint = paint.White.WithAlpha(0.8)
		case m.Kind == HostMark:
			v.drawHost(f, kit, x, y)
		case m.Kind == LairMark && m.Lair.Sworn:
			kit.Icon(f, icons.Host, x+side/2, y-side/2, side*0.75, tint)
		case m.Kind == AttackMark:
			pulse := float32(math.Sin(float64(f.Seconds) * 2 * math.Pi))
			kit.Icon(f, icons.Glow, x, y, side*(3.4+0.6*pulse), paint.Hex(0xff5020).Light(0.8))
		}
		kit.Icon(f, m.Icon(), x, y, side, tint)
	}
}

// drawCamp pitches a tent beside the player.
func (v *Map) drawCamp(f *render.Frame, kit *art.Kit, x, y float32) {
	if v.marks.camped {
		kit.Icon(f, icons.Glow, x, y, kit.Px(90), paint.Hex(0xff9c40).Light(0.6))
		kit.Icon(f, icons.Camp, x+kit.Px(22), y, kit.Px(26), paint.Gold.Solid())
	}
}
