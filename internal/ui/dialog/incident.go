package dialog

import (
	"image"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/vignettes"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const incidentWidth = 720

// incidentSheet asks about any event or crisis. All its words and figures are the world's.
func incidentSheet(screens *screen.Stack, w *sim.Reader, d sim.DecisionInfo) *widget.Sheet {
	s := &widget.Sheet{Title: d.Incident.Title, Width: incidentWidth}
	scene := newScene(w, d.Incident, text.Of(d.Incident.Omen).In(text.Faint), text.Of(d.Incident.Scene).In(text.Ink))
	if due := d.List[0].Later.At; d.Incident.Crisis {
		left := text.Of("It comes on ").Day(due).S(", in ").Count(int(due.Day()-w.Tick().Day()), "day").
			S(". The calendar has it until then.")
		scene.Lines = append(scene.Lines, left.In(text.Gold))
	}
	s.Add(scene)
	s.AddLabel(means(w))
	for i, o := range d.Options() {
		row := newReply(o, d.Incident.Crisis && i == 0)
		row.choose = screens.Emits(command.Command{Verb: command.Choose, N: uint64(i + 1), Given: true})
		s.Add(row)
	}
	return s
}

// means stands in for the panel that the sheet hides.
func means(w *sim.Reader) text.Line {
	c := w.Campaign()
	t := text.Of("You have ").Coin(c.Coin).S(text.Dot, "Home has ").Int(c.People).S(" people, and ").
		Count(c.GranarySacks, "sack").S(" for ").Count(c.GranaryDays, "day")
	if host, known := w.Warlord(); known && host.Stage != sim.HostOver {
		t = t.S(text.Dot).Int(host.AllDefenders()).S(" defenders face ").Int(host.Expected).S(" men")
	}
	return t
}

// ShowSequels tells what has just come of earlier answers, unless the player is in a fight.
func (d *Dialogs) ShowSequels() {
	w := d.Game.World()
	s := &widget.Sheet{Width: incidentWidth, Escape: d.Screens.Emits(screen.Verb(command.Back))}
	for _, n := range notesSince(w, w.Tick()) {
		if incident, effect := sim.IncidentOf(n); n.Kind == sim.FollowedNote {
			scene := newScene(w, incident, text.Of(sim.Tale(n)).In(text.Ink))
			if figures := text.Of().Effect(effect); effect != (sim.Effect{}) {
				sentence := text.Of().Capital(string(figures)).S(".")
				scene.Lines = append(scene.Lines, sentence.In(text.EffectColor(effect)))
			}
			s.Add(scene)
			s.Title = incident.Title
		}
	}
	if s.Title != "" && !w.InDanger() && !w.Defeat().Senseless {
		s.AddButton("Go on", s.Escape)
		d.Screens.Show(screen.News, s, screen.FullGrace)
	}
}

// scene is an incident's picture, beside some paragraphs.
type scene struct {
	widget.Paragraphs
	incident sim.Incident
	season   clock.Season
	picture  *render.Texture
}

const pictureWidth, pictureHeight = 180, 120

func newScene(w *sim.Reader, incident sim.Incident, lines ...text.Phrase) *scene {
	return &scene{Paragraphs: widget.Paragraphs{Lines: lines}, incident: incident, season: w.Tick().Season()}
}

func (s *scene) Rows(c *canvas.Canvas, width float32) int {
	s.Wrap(c, width-c.Px(pictureWidth)-2*c.Pad)
	return 1
}

func (s *scene) RowHeight(c *canvas.Canvas) float32 {
	return max(c.Px(pictureHeight), s.Height())
}

func (s *scene) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	frame := r.Left(c.Px(pictureWidth)).Top(c.Px(pictureHeight))
	size := image.Rect(0, 0, int(frame.W), int(frame.H))
	if s.picture == nil || s.size() != size {
		s.picture = render.NewTexture(vignettes.Paint(s.incident, s.season, size))
	}
	c.Frame.Sprite(s.picture, size, render.Rect(frame), paint.White.Solid())
	c.Outline(frame, canvas.RuleColor.Solid())
	s.Write(c, r.From(frame.X+frame.W+2*c.Pad).Inset(0, canvas.Whole((r.H-s.Height())/2)))
}

func (s *scene) size() image.Rectangle {
	width, height := s.picture.Size()
	return image.Rect(0, 0, width, height)
}

// reply is a button with an answer's name, over what it does now and later.
type reply struct {
	widget.OneStop
	widget.Paragraphs
	name     string
	remark   text.Phrase
	disabled bool // It still sends its command, so that the game says why it refuses.
	choose   func()
}

func newReply(o sim.Option, putsOff bool) *reply {
	row := &reply{name: o.Name, disabled: o.Refusal.Refused()}
	now := sim.Effect{Price: o.Price, Gain: o.Gain}
	if now != (sim.Effect{}) {
		row.Lines = append(row.Lines, text.Of("Now: ").Effect(now).In(text.Ink))
	}
	row.Lines = append(row.Lines, text.OfSequel(o.Later)...)
	if len(row.Lines) == 0 {
		row.Lines = append(row.Lines, text.Of("Costs nothing").In(text.Faint))
	}
	if putsOff {
		row.remark = text.Of("or decide later").In(text.Faint)
	} else if row.disabled {
		row.remark = text.Of().Capital(o.Refusal.Error()).In(text.Alarm)
	}
	return row
}

func (o *reply) Press(int) { o.choose() }

func (o *reply) Rows(c *canvas.Canvas, width float32) int {
	o.Wrap(c, width-4*c.Pad)
	return 1
}

func (o *reply) RowHeight(c *canvas.Canvas) float32 { return c.Body.Height() + o.Height() + c.Px(10) }

func (o *reply) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	tint := drawAnswerFace(c, r, focused, o.disabled)
	rows := r.Inset(2*c.Pad, c.Px(5))
	head := c.Left(c.Strong, rows.CutTop(c.Body.Height()), c.Line(o.name), tint).Skip(c.Pad)
	c.Right(c.Body, head, o.remark.Text, o.remark.Color)
	o.Write(c, rows)
}
