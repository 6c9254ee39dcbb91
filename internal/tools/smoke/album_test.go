package smoke

import (
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
)

var (
	grass  = color.RGBA{90, 140, 60, 255}
	shadow = color.RGBA{72, 112, 48, 255} // a fifth darker
	patch  = image.Rect(13, 13, 61, 61)
)

func painted(paint func(x, y int) color.RGBA) *image.RGBA {
	p := image.NewRGBA(image.Rect(0, 0, 160, 90))
	for y := range 90 {
		for x := range 160 {
			p.SetRGBA(x, y, paint(x, y))
		}
	}
	return p
}

// meadow has a patch of a colour on it.
func meadow(c color.RGBA) *image.RGBA {
	return painted(func(x, y int) color.RGBA {
		if image.Pt(x, y).In(patch) {
			return c
		}
		return grass
	})
}

// shadedAlbum has a reference called a, with a shadow in it.
func shadedAlbum(t *testing.T) album {
	a := album{folder: t.TempDir(), reference: t.TempDir()}
	testbed.Must(t, album{folder: a.reference}.keep("a", meadow(shadow)))
	return a
}

func TestRoundingAndStrayPixelsAreWithinTheTolerance(t *testing.T) {
	shaded := meadow(shadow)
	other := painted(func(x, y int) color.RGBA {
		c := shaded.RGBAAt(x+1, y) // each edge is a pixel off
		if x == 159 {
			c = grass
		}
		if x%8 == 3 && y%8 == 3 {
			return color.RGBA{255, 255, 255, 255}
		}
		return color.RGBA{c.R + 3, c.G - 3, c.B + 2, 255}
	})
	testbed.Must(t, shadedAlbum(t).compare("a", other, image.Rectangle{}))
}

func TestAMissingShadowFailsAndLeavesAPictureOfWhereUntilItIsBack(t *testing.T) {
	a := shadedAlbum(t)
	testbed.Fails(t, a.compare("a", meadow(grass), image.Rectangle{}), "a.png", "expected at most 16, saw 3")
	path := filepath.Join(a.folder, "a.diff.png")
	diff, err := readReference(path, image.Pt(160, 90))
	testbed.Must(t, err)
	if !isRed(diff.RGBAAt(30, 30)) || isRed(diff.RGBAAt(100, 30)) {
		t.Errorf("the shadow's place is %v, and another %v", diff.RGBAAt(30, 30), diff.RGBAAt(100, 30))
	}
	testbed.Must(t, a.compare("a", meadow(shadow), image.Rectangle{}))
	if testbed.Exists(path) {
		t.Error("the old difference is still there")
	}
}

func TestAnIgnoredCornerMayDiffer(t *testing.T) {
	testbed.Must(t, shadedAlbum(t).compare("a", meadow(grass), patch))
}

func TestAReferenceThatIsMissingDamagedOrOfAnotherSizeIsAFailure(t *testing.T) {
	a := shadedAlbum(t)
	testbed.Must(t, os.WriteFile(filepath.Join(a.reference, "junk.png"), []byte("some notes"), 0o666))
	small := image.NewRGBA(image.Rect(0, 0, 80, 45))
	for name, words := range map[string]string{
		"none": "none.png", "junk": "not a PNG", "a": "expected 80x45, saw 160x90",
	} {
		err := a.compare(name, small, image.Rectangle{})
		testbed.Fails(t, err, words)
		if _, is := errors.AsType[Failure](err); !is {
			t.Errorf("%v is no Failure", err)
		}
	}
}

func TestEachLevelKeepsItsOwnPicturesAndFindsThemAgain(t *testing.T) {
	folder := t.TempDir()
	pictures := map[render.Quality]*image.RGBA{render.Low: meadow(grass), render.High: meadow(shadow)}
	for level, picture := range pictures {
		testbed.Must(t, newAlbum(Options{Pictures: folder, EveryLevel: true}, level).keep("a", picture))
	}
	for level, picture := range pictures {
		for _, every := range []bool{true, false} {
			a := newAlbum(Options{Reference: folder, EveryLevel: every}, level)
			testbed.Must(t, a.compare("a", picture, image.Rectangle{}))
		}
	}
}

func TestNoPictureIsKeptOverItsReference(t *testing.T) {
	a := shadedAlbum(t)
	testbed.Fails(t, prepareFolders(a.reference+"/.", a.reference), "this run's reference")
	a.folder = a.reference
	testbed.Fails(t, a.keep("a", meadow(grass)), "this run's reference")
}
