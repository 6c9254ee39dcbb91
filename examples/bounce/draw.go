package main

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font/gofont/gomono"

	"tickmarch/render"
)

const discSide = 128

var (
	background = color.RGBA{18, 24, 33, 255}
	box        = color.RGBA{32, 42, 58, 255}
	ink        = color.RGBA{236, 230, 214, 255}
	faint      = color.RGBA{154, 165, 180, 255}
	alarm      = color.RGBA{255, 120, 100, 255}
	ballColors = [...]color.RGBA{
		{240, 121, 90, 255}, {242, 193, 78, 255}, {126, 211, 111, 255}, {90, 200, 200, 255}, {90, 150, 240, 255},
		{190, 130, 240, 255},
	}
)

// look is what drawing keeps between frames.
type look struct {
	disc     *render.Texture
	font     *render.Font
	fontSize int
}

// fit makes a font for the frame's size, so that text is crisp at any.
func (l *look) fit(f *render.Frame) (err error) {
	if l.disc == nil {
		l.disc = newDisc()
	}
	if size := min(max(min(f.Height/36, f.Width/64), 6), 128); size != l.fontSize {
		l.fontSize = size
		l.font, err = render.NewFont(gomono.TTF, float64(size))
	}
	return err
}

func newDisc() *render.Texture {
	const middle = discSide / 2
	disc := image.NewRGBA(image.Rect(0, 0, discSide, discSide))
	for y := range discSide {
		for x := range discSide {
			dx, dy := float64(x)+0.5-middle, float64(y)+0.5-middle
			cover := 255 * min(max((middle-math.Hypot(dx, dy))/2, 0), 1)
			shade := uint8(cover * (1 - math.Hypot(dx+20, dy+24)/220))
			disc.SetRGBA(x, y, color.RGBA{shade, shade, shade, uint8(cover)})
		}
	}
	return render.NewTexture(disc)
}

func (g *game) draw(f *render.Frame) error {
	if err := g.look.fit(f); err != nil {
		return err
	}
	f.Clear = background
	font := g.look.font
	width := float32(f.Width)
	height := float32(f.Height)
	line := font.Height() * 1.3
	side := min(width/2-2*line, height-8*line)
	left, right := width/2-line/2-side, width/2+line/2
	g.drawBox(f, render.Rect{X: left, Y: 1.6 * line, W: side, H: side}, "the last step", g.world.Current())
	g.drawBox(f, render.Rect{X: right, Y: 1.6 * line, W: side, H: side}, "interpolated", g.world.At(g.frame.Alpha))

	m := g.manager
	y := side + 2.1*line
	text := fmt.Appendf(nil, "%5.1f FPS   steps %d   alpha %.2f   ", m.FPS(), g.frame.Steps, g.frame.Alpha)
	end := f.Text(font, left, y, text, ink)
	if g.frame.Lagging {
		f.Text(font, end, y, []byte("LAGGING"), alarm)
	} else if m.IsPaused() {
		f.Text(font, end, y, []byte("paused"), alarm)
	}
	smoothing := "off"
	if m.Refresh() != 0 {
		smoothing = fmt.Sprintf("for %.0f Hz", 1/m.Refresh().Seconds())
	}
	for i, help := range [...]string{
		fmt.Sprintf("Down, Up     physics %g Hz", m.Hz()), fmt.Sprintf("C, V   frame cap %d", g.frameCap),
		fmt.Sprintf("Left, Right  time scale %g", m.TimeScale()), fmt.Sprintf("K, L   load %d ms a step", g.load),
		fmt.Sprintf("Space        kick (%d so far)", g.world.Current().kicks), "P, R   pause, restart",
		"S            smoothing " + smoothing,
	} {
		f.Text(font, [...]float32{left, right}[i%2], y+line*(1.3+float32(i/2)), []byte(help), faint)
	}
	return nil
}

func (g *game) drawBox(f *render.Frame, r render.Rect, title string, w world) {
	f.Text(g.look.font, r.X, r.Y-g.look.font.Height()*1.3, []byte(title), ink)
	f.Fill(r, box)
	for i, b := range w.balls {
		x := r.X + float32(b.x-radius)*r.W
		at := render.Rect{X: x, Y: r.Y + float32(1-b.y-radius)*r.H, W: 2 * radius * r.W, H: 2 * radius * r.H}
		f.Sprite(g.look.disc, image.Rect(0, 0, discSide, discSide), at, ballColors[i])
	}
}
