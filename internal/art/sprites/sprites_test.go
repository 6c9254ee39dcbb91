package sprites

import (
	"image"
	"testing"

	"tickmarch/internal/art/paint"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var ways = [8]paint.Point{pt(1, 0), pt(1, 1), pt(0, 1), pt(-1, 1), pt(-1, 0), pt(-1, -1), pt(0, -1), pt(1, -1)}

// picture paints a sprite as it is seen, with room to spare all round.
func (s Sprite) picture() *image.RGBA {
	i, mirrored := s.Index()
	canvas := image.NewRGBA(image.Rect(-100, -100, 100, 100))
	paintSprite(paint.Brush{Canvas: canvas, Origin: paint.Point{}, Unit: 100 * spriteUnit, Alpha: 1}, i, new([]stroke))
	for y := -100; mirrored && y < 100; y++ {
		for x := range 100 {
			left, right := canvas.RGBAAt(-1-x, y), canvas.RGBAAt(x, y)
			canvas.SetRGBA(x, y, left)
			canvas.SetRGBA(-1-x, y, right)
		}
	}
	return canvas
}

func TestACaravansHorseLeadsTheWayItGoes(t *testing.T) {
	for _, way := range ways {
		picture := Sprite{Role: Caravan, Facing: sim.Vec{X: int32(way.X), Y: int32(way.Y)}}.picture()
		middleOf := func(matches func(r, g, b uint8) bool) (sum paint.Point) {
			var n float32
			for i := range 200 * 200 {
				if c := picture.RGBAAt(i%200-100, i/200-100); c.A == 255 && matches(c.R, c.G, c.B) {
					sum = sum.Add(pt(float32(i%200), float32(i/200)))
					n++
				}
			}
			return sum.Mul(1 / n)
		}
		horse := middleOf(func(r, g, b uint8) bool { return r == 0x9a && g == 0x62 && b == 0x38 })
		tilt := middleOf(func(_, _, b uint8) bool { return b > 170 })
		if lead := horse.Sub(tilt).Dot(way); !(lead > 0) {
			t.Errorf("going %v, the horse leads by %v pixels", way, lead)
		}
	}
}

func TestEveryRoleHasPosesOfItsOwnThatFitTheSheet(t *testing.T) {
	seen := map[string]Sprite{}
	check := func(s Sprite) {
		picture := s.picture()
		if other, same := seen[string(picture.Pix)]; same {
			t.Errorf("%+v looks like %+v", s, other)
		}
		seen[string(picture.Pix)] = s
		for i := range 200 * 200 {
			cell := image.Rect(-50, -100*Foot, 50, 100-100*Foot)
			if p := image.Pt(i%200-100, i/200-100); picture.RGBAAt(p.X, p.Y).A > 127 && !p.In(cell) {
				t.Errorf("%+v is cut off at %v", s, p)
				return
			}
		}
	}
	for role := range Role(len(roles)) {
		for beat := range clock.Tick(2) {
			check(Sprite{Role: role, Camping: true, Tick: beat * ticksPerPose})
			for _, way := range ways {
				facing := sim.Vec{X: int32(way.X), Y: int32(way.Y)}
				check(Sprite{Role: role, Facing: facing, Walking: true, Tick: beat * ticksPerPose})
			}
		}
	}
}
