package art

import (
	"golang.org/x/image/font/gofont/gosmallcaps"

	"tickmarch/render"
)

// Logo is the font of the game's name. It is made when it is first asked for, since it is large and most frames have no use for it.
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
