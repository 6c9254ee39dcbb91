package paint

import "tickmarch/sim"

// PartyColors tells the kinds of party apart.
var PartyColors = [...]RGB{
	sim.Farmers: Hex(0x4c9a3f), sim.Caravan: Hex(0xd98a1f), sim.Lord: Hex(0x3d6fd1), sim.Bandits: Hex(0xc23434),
}

// Gold is the player's colour.
var Gold = Hex(0xffd666)

// The colours that several packages share.
var (
	Livery      = Hex(0x7a48c0) // of the player's side
	OutlawRed   = Hex(0xb82c2a)
	Steel       = Hex(0xc4ccd6)
	Shadow      = Hex(0x14202c)
	Sailcloth   = Hex(0xeee4cc)
	Ashlar      = Hex(0xb4ac9c)
	RoyalPurple = Hex(0x5b2a86)
	WindowDark  = Hex(0x3a3238)
	BarkColor   = Hex(0x705238)
	SnowWhite   = Hex(0xeef3f8)
	Sand        = Hex(0xe3d3a1)
	RoadDust    = Hex(0xd2b584)
	Stone       = Hex(0x8f8a84)
	Timber      = Hex(0x6b4a2f)
	PineGreen   = Hex(0x2c6146)
	Shallows    = Hex(0x4fa9b8)
	DeepSea     = Hex(0x1c4777)
	Plaster     = Hex(0xeadfc6)
	Roofs       = [...]RGB{Hex(0xb5523b), Hex(0x9c4432), Hex(0xc4713f), Hex(0x5e6a80)}
	Thatch      = Hex(0xc39a4e)
)
