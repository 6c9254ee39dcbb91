package impostor

import (
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestAnEyeIsShownTheNearestBearing(t *testing.T) {
	for degrees := 1; degrees < 360; degrees += 2 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		if got, want := BearingOf(float32(3*cos), float32(3*sin)), (2*degrees+45)/90%Bearings; got != want {
			t.Errorf("at %d degrees it is %d, want %d", degrees, got, want)
		}
	}
}

func TestTheNearestTriangleShowsAndThePicturesEdgeIsClear(t *testing.T) {
	facingX := func(x float32, c color.RGBA) Triangle {
		return Triangle{[3]mgl32.Vec3{{x, -2, 0}, {x, 2, 0}, {x, 0, 6}}, c}
	}
	near, far := color.RGBA{R: 9, A: 255}, color.RGBA{G: 9, A: 255}
	a := NewAtlas(1)
	still := a.Paint([]Triangle{facingX(0, far), facingX(1, near), facingX(-1, far)})
	if got := a.Image.RGBAAt(width/2, height/2); got != near || still[Bearings/2].Width != 0 {
		t.Errorf("its middle is %v, and from behind it is %v wide", got, still[Bearings/2].Width)
	}
	for i := range height {
		x := i % width
		for _, at := range [][2]int{{0, i}, {width - 1, i}, {x, 0}, {x, height - 1}} {
			if a.Image.RGBAAt(at[0], at[1]).A != 0 {
				t.Fatalf("the texel at %v is painted", at)
			}
		}
	}
}
