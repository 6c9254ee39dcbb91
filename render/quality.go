package render

// Quality is the one value that chooses detail, for a renderer and for whatever builds its frames.
type Quality string

// The levels. Low is cheap enough for a software device.
const (
	AutoQuality Quality = "" // the level that suits the device
	Low         Quality = "low"
	Medium      Quality = "medium"
	High        Quality = "high"
)
