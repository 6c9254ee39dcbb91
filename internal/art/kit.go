// Package art holds the Kit: the fonts, icons and sprites for one size of picture.
// The packages below it generate everything else that is seen. They read the map and never change the world.
package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/sprites"
	"tickmarch/render"
)

// Kit is the fonts, icons and figures for one size of picture. They are made at the size
// at which they are drawn, so they are crisp at any.
type Kit struct {
	Scale                     float32 // 1 at 1280x720
	Mono, Body, Strong, Title *render.Font

	icons    *render.Texture
	iconSide int
	sprites  sprites.Sheet
	logo     *render.Font
}

const leastKitScale, mostKitScale = 0.75, 6

// KitScale is the scale that suits a picture.
func KitScale(width, height int) float32 {
	fit := min(float64(width)/1280, float64(height)/720)
	return float32(min(max(math.Floor(fit*4)/4, leastKitScale), mostKitScale))
}

// SizedKitScale is a percentage of KitScale, as far as the letters stay legible and the screens have room.
func SizedKitScale(width, height, percent int) float32 {
	suited := KitScale(width, height)
	roomy := min(float32(width)/640, float32(height)/360, mostKitScale)
	return min(max(suited*float32(percent)/100, leastKitScale), max(roomy, suited))
}

// NewKit makes the fonts, icons and figures of a scale.
func NewKit(scale float32) (*Kit, error) {
	k := &Kit{Scale: scale, iconSide: int(math.Round(float64(iconSide * scale)))}
	for _, face := range []struct {
		font   **render.Font
		ttf    []byte
		pixels float32
	}{
		{&k.Mono, gomono.TTF, 12}, {&k.Body, goregular.TTF, 14}, {&k.Strong, gomedium.TTF, 14},
		{&k.Title, gosmallcaps.TTF, 28},
	} {
		var err error
		*face.font, err = render.NewFont(face.ttf, math.Round(float64(face.pixels*scale)))
		if err != nil {
			return nil, err
		}
	}
	side := 1
	for side < max(iconsAcross, int(icons.Count)/iconsAcross+1)*(k.iconSide+2) {
		side *= 2
	}
	atlas := image.NewRGBA(image.Rect(0, 0, side, side))
	for icon := range icons.Count {
		place := k.place(icon)
		half := float32(k.iconSide) / 2
		icon.Paint(paint.BrushIn(atlas, place, 0.5, half))
	}
	k.icons = render.NewTexture(atlas)
	k.sprites = sprites.NewSheet(scale)
	return k, nil
}

func (k *Kit) place(icon icons.Icon) image.Rectangle {
	corner := image.Pt(int(icon)%iconsAcross, int(icon)/iconsAcross).Mul(k.iconSide + 2).Add(image.Pt(1, 1))
	return image.Rectangle{corner, corner.Add(image.Pt(k.iconSide, k.iconSide))}
}

// Px turns a length at 1280x720 into whole pixels.
func (k *Kit) Px(length float32) float32 { return float32(math.Round(float64(length * k.Scale))) }

// Icon draws an icon centred on a point, side pixels wide.
func (k *Kit) Icon(f *render.Frame, icon icons.Icon, x, y, side float32, tint color.RGBA) {
	f.Sprite(k.icons, k.place(icon), render.Rect{X: x - side/2, Y: y - side/2, W: side, H: side}, tint)
}

// Speck is Icon unfiltered, for marks that come in hundreds.
func (k *Kit) Speck(f *render.Frame, icon icons.Icon, x, y, side float32, tint color.RGBA) {
	from := k.place(icon)
	src := render.Rect{X: float32(from.Min.X), Y: float32(from.Min.Y), W: float32(k.iconSide), H: float32(k.iconSide)}
	f.Blit(render.Crisp, k.icons, src, render.Rect{X: x - side/2, Y: y - side/2, W: side, H: side}, tint)
}

const (
	iconSide    = 28
	iconsAcross = 8
)

// Logo is the font of the game's name. It is large and seldom needed, so it is made on first use.
func (k *Kit) Logo() *render.Font {
	if k.logo != nil {
		return k.logo
	}
	font, err := render.NewFont(gosmallcaps.TTF, float64(min(k.Px(60), 180)))
	if err != nil {
		font = k.Title
	}
	k.logo = font
	return font
}

// Sprite draws a figure that stands on a point, side pixels wide.
func (k *Kit) Sprite(f *render.Frame, s sprites.Sprite, x, y, side float32, tint color.RGBA) {
	i, mirrored := s.Index()
	from := k.sprites.Place(i)
	src := render.Rect{X: float32(from.Min.X), Y: float32(from.Min.Y), W: float32(from.Dx()), H: float32(from.Dy())}
	if mirrored {
		src.X += src.W
		src.W = -src.W
	}
	dst := render.Rect{X: x - side/2, Y: y - side*sprites.Foot, W: side, H: side}
	f.Blit(render.Smooth, k.sprites.Texture, src, dst, tint)
}
