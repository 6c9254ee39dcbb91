package figures

import (
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// outfit is what a person wears and holds. The zero mesh is nothing.
type outfit struct {
	skin, coat, hose       paint.RGB
	head, badge            piece // a badge stands on the head, and tells the side
	shield, back, standard piece
	tool                   models.ID
}

// piece is a mesh and its tint.
type piece struct {
	mesh  models.ID
	color paint.RGB
}

var (
	skins       = paint.Hexes(0xe8b690, 0xd49a70, 0xa8724c)
	coats       = paint.Hexes(0x4f8f9e, 0x6f9450, 0xc79a45, 0x8f6aa0, 0xb8684a)
	hairs       = paint.Hexes(0x4a3020, 0xc8a050, 0x8c4424, 0x2a2420)
	bootLeather = paint.Hex(0x40302a)

	mail, rags = paint.Hex(0x70747c), paint.Hex(0x3d3630)
	padding    = paint.Hex(0xd8cba8).Mix(paint.Livery, 0.4)
	homespun   = paint.Hex(0x64564a)
	kettleHat  = piece{models.Hat, paint.Steel}
	helmet     = piece{models.Helmet, paint.Steel}
	hood       = piece{models.Hood, paint.OutlawRed}
	crest      = piece{models.Crest, paint.Livery.Times(1.25)}
	horns      = piece{models.Horns, paint.Sailcloth}
	quiver     = piece{models.Quiver, paint.White}
)

// The player's side has crests and tall shields, and the enemy has horns and round ones. The weapon tells the kind.
var fighters = [...]outfit{
	friendSwordsman: {
		skin: skins[1], coat: paint.Livery, hose: mail, head: helmet, badge: crest, tool: models.Greatsword,
	},
	friendShieldBearer: {
		skin: skins[0], coat: paint.Livery.Mix(mail, 0.3), hose: mail, head: helmet, badge: crest, tool: models.Spear,
		shield: piece{models.TallShield, paint.White},
	},
	friendArcher: {
		skin: skins[2], coat: paint.Livery.Mix(paint.White, 0.35), hose: mail, head: piece{models.Hat, paint.Livery},
		badge: crest, tool: models.Bow, back: quiver,
	},
	friendChief: {
		skin: skins[1], coat: paint.Gold.Times(0.8), hose: mail, head: piece{models.Helmet, paint.Gold},
		badge: piece{models.Crest, paint.White}, tool: models.Axe, back: piece{models.Cape, paint.Livery},
	},
	foeSwordsman: {
		skin: skins[0], coat: paint.Hex(0x7c3028), hose: rags, head: hood, badge: horns, tool: models.Greatsword,
	},
	foeShieldBearer: {
		skin: skins[2], coat: paint.Hex(0x54443e), hose: rags, head: hood, badge: horns, tool: models.Spear,
		shield: piece{models.RoundShield, paint.White},
	},
	foeArcher: {
		skin: skins[1], coat: paint.Hex(0x9a6a34), hose: rags, head: piece{models.Hood, paint.Hex(0xe07a1c)},
		badge: horns, tool: models.Bow, back: quiver,
	},
	foeChief: {
		skin: skins[1], coat: paint.Hex(0x302c30), hose: rags, head: piece{models.Helmet, paint.Hex(0x60585c)},
		badge: piece{models.Horns, paint.Gold}, tool: models.Axe, back: piece{models.Cape, paint.OutlawRed},
	},
	townSwordsman: {skin: skins[0], coat: padding, hose: homespun, head: kettleHat, badge: crest, tool: models.Axe},
	townShieldBearer: {
		skin: skins[1], coat: padding.Times(0.85), hose: homespun, head: kettleHat, badge: crest, tool: models.Spear,
		shield: piece{models.TallShield, paint.White},
	},
	townArcher: {
		skin: skins[0], coat: padding, hose: homespun, head: piece{models.Hood, paint.Livery}, badge: crest,
		tool: models.Bow, back: quiver,
	},
	warlord: {
		skin: skins[0], coat: paint.Hex(0x1c1a20), hose: mail, head: piece{models.Helmet, paint.Gold},
		badge: piece{models.Horns, paint.White}, tool: models.Axe, back: piece{models.Cape, paint.OutlawRed.Times(1.3)},
		shield: piece{models.RoundShield, paint.Gold},
	},
}

// lordsMen is a soldier, a bannerman and a lord.
func lordsMen() (men [3]outfit) {
	blue := paint.PartyColors[sim.Lord]
	for i := range men {
		men[i] = outfit{
			skin: skins[i], coat: blue, hose: mail, head: helmet, tool: models.Spear,
			shield: piece{models.Shield, blue.Times(1.15)},
		}
	}
	men[1].standard = piece{models.Banner, paint.White}
	men[2].head.color = paint.Gold
	men[2].tool = models.Greatsword
	return men
}

func commoner(id int) outfit {
	o := outfit{skin: skins[id%len(skins)], coat: coats[id%len(coats)], hose: paint.Hex(0x64564a)}
	o.head = piece{models.Hat, paint.Thatch.Times(1.15)}
	if id%2 == 0 {
		o.head = piece{models.Hair, hairs[id/2%len(hairs)]}
	}
	return o
}

// tradesman is one of a caravan, or a farmer.
func tradesman(kind sim.PartyKind, id int) outfit {
	o := commoner(id)
	o.coat = o.coat.Mix(paint.PartyColors[kind], 0.6)
	if kind == sim.Farmers {
		o.tool = models.Hoe
	}
	return o
}
