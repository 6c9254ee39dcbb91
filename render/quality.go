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

// Lower is the next level down. There is none below Low.
func (q Quality) Lower() (lower Quality, exists bool) {
	switch q {
	case High:
		return Medium, true
	case Medium:
		return Low, true
	}
	return q, false
}

// Features is what a level turns on.
type Features struct {
	// PerPixel lights each pixel in linear space, with tone mapping, Lamps, and a sky that water reflects.
	PerPixel bool
	// Cascades counts the shadow maps, which together reach so far.
	Cascades    int
	ShadowReach float32
	SoftShadows bool
	// Samples is those of a pixel. With one, and PerPixel, a filter smooths the edges.
	Samples   int
	Occlusion bool // shading where things meet
	Bloom     bool
	Wind      bool
	// Sight is how far off single things are worth drawing, in units of which a person is seven high.
	Sight float32
	// CrowdLODs is how far off each level of detail of a large [Crowd] reaches. Impostors lie beyond the last.
	// Its figures cast shadows within CrowdShadows. All of these are longer for a crowd of under a thousand.
	CrowdLODs    [PuppetLODs]float32
	CrowdShadows float32
}

var features = map[Quality]Features{
	Low: {Samples: 1, Sight: 320, CrowdLODs: [...]float32{0, 32, 64}},
	Medium: {
		PerPixel: true, Cascades: 1, ShadowReach: 220, Samples: 1, Sight: 640,
		CrowdLODs: [...]float32{45, 110, 220}, CrowdShadows: 130,
	},
	High: {
		PerPixel: true, Cascades: 3, ShadowReach: 520, SoftShadows: true, Samples: 4, Occlusion: true, Bloom: true,
		Wind: true, Sight: 900, CrowdLODs: [...]float32{70, 170, 320}, CrowdShadows: 260,
	},
}

// Features gives those of High for AutoQuality, and for a level that does not exist.
func (q Quality) Features() Features {
	if f, known := features[q]; known {
		return f
	}
	return features[High]
}
