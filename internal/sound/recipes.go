package sound

// id names a sound.
type id uint8

const (
	silence id = iota

	stepGrass
	stepRoad
	stepForest
	stepSand
	stepSnow
	stepSwamp
	stepWater
	stepRock
	stepBridge

	swing
	weakSwing
	hit
	kill
	struck
	block
	parry
	blockBroken
	windUp
	growl
	grunt
	bowDrawn
	bowLoosed
	shielded
	followCall
	holdCall
	chargeCall
	rout
	bolt
	heal
	ward
	jump
	land

	descend
	ascend
	ambush
	warHorn
	relief
	spent
	arrival
	death
	coin
	sack
	pledge
	reward
	theft
	alarm
	discovery
	badNews
	victory
	defeat

	move
	press
	refusal
	opening
	closing

	bell
	bird
	cricket
	raindrop
	bubble
	farBlow
	farCry
	farShot

	soundCount
)

// recipe says how a sound is made, and how it is played.
type recipe struct {
	name   string
	bus    bus
	db     float32 // the RMS of its loudest tenth of a second
	takes  int
	spread float32 // how far the pitch of a take, and of each playing, may stray
	gap    int     // the fewest turns before it is heard again
	vital  bool    // it plays even during fast-forward

	layers  []layer
	compose func(d *dice, take int) []layer // in place of layers
}

// The timbres.
var (
	pure   = []partial{{1, 1, 1}}
	wood   = []partial{{1, 1, 1}, {2.3, 0.5, 0.6}, {3.9, 0.25, 0.4}}
	metal  = []partial{{1, 1, 1}, {1.51, 0.6, 0.8}, {2.32, 0.45, 0.6}, {2.97, 0.25, 0.45}}
	harp   = []partial{{1, 1, 1}, {2, 0.4, 0.6}, {3, 0.18, 0.4}, {4, 0.07, 0.3}}
	horn   = []partial{{1, 1, 1}, {2, 0.8, 0.9}, {3, 0.55, 0.8}, {4, 0.3, 0.7}, {5, 0.15, 0.6}, {6, 0.07, 0.5}}
	throat = []partial{{1, 0.7, 1}, {2, 0.8, 1}, {3, 0.8, 1}, {4, 1, 0.9}, {5, 0.8, 0.9}, {6, 0.4, 0.8}, {8, 0.3, 0.7},
		{9, 0.2, 0.6}}
	// bronze is a church bell: hum, prime, tierce, quint and nominal, two of them with a twin that beats.
	bronze = []partial{
		{0.5, 0.5, 1}, {1, 0.7, 0.8}, {1.004, 0.25, 0.8}, {1.19, 0.6, 0.6}, {1.5, 0.2, 0.4},
		{2, 0.9, 0.5}, {2.006, 0.3, 0.5}, {2.52, 0.2, 0.2}, {3.01, 0.3, 0.2}, {4.14, 0.15, 0.12},
	}
)

// Every tune is in the key of D, so that two at once are in harmony.
const (
	d3      = 146.83
	a3      = 220.0
	bFlat3  = 233.08
	d4      = 293.66
	e4      = 329.63
	f4      = 349.23
	fSharp4 = 369.99
	a4      = 440.0
	d5      = 587.33
	e5      = 659.26
	fSharp5 = 739.99
	a5      = 880.0
	d6      = 1174.66
)

// tune plays notes one after another, with the timbre and envelope of one voice.
func tune(voice layer, every float32, notes ...float32) (layers []layer) {
	for i, hz := range notes {
		voice.hz = hz
		layers = append(layers, voice.to(hz).after(float32(i)*every))
	}
	return layers
}

func plucked(decay float32) layer { return tone(0, 0.006, decay, 1).of(harp) }
func thud(hz, gain float32) layer { return tone(hz, 0.004, 0.16, gain).to(hz * 0.55) }

func clink(hz, start float32) layer { return tone(hz, 0.001, 0.3, 0.6).of(metal).after(start) }

func footstep(name string, db float32, layers ...layer) recipe {
	return recipe{name: "step on " + name, db: db, takes: 5, spread: 0.08, layers: layers}
}

func combat(name string, db float32, layers ...layer) recipe {
	return recipe{name: name, db: db, takes: 4, spread: 0.06, layers: layers}
}

func news(name string, db float32, layers ...layer) recipe {
	return recipe{name: name, db: db, takes: 1, gap: 64, layers: layers}
}

func fanfare(name string, db float32, layers ...layer) recipe {
	r := news(name, db, layers...)
	r.vital = true
	return r
}

// call is a signal on the player's horn.
func call(name string, every float32, notes ...float32) recipe {
	return recipe{name: name, db: -24, takes: 1, gap: 12, layers: tune(tone(0, 0.03, 0.6, 1).of(horn), every, notes...)}
}

// distant is one of the sounds that a battle's din is scattered with.
func distant(name string, db float32, layers ...layer) recipe {
	return recipe{name: name, bus: ambienceBus, db: db, takes: 6, spread: 0.2, layers: layers}
}

func click(name string, db float32, layers ...layer) recipe {
	return recipe{name: name, bus: interfaceBus, db: db, takes: 2, spread: 0.012, gap: 3, layers: layers}
}

var recipes = [soundCount]recipe{
	stepGrass: footstep("grass", -31, thud(170, 0.32), noise(1900, 0.6, 0.025, 0.2, 0.6),
		noise(3200, 0.8, 0.03, 0.16, 0.3).grainy(1500).after(0.06)),
	stepRoad: footstep("road", -29, thud(200, 0.45), noise(600, 0.8, 0.004, 0.1, 0.9),
		noise(2400, 0.7, 0.012, 0.16, 0.4).grainy(900).after(0.045)),
	stepForest: footstep("forest floor", -30, thud(155, 0.41), noise(1300, 0.6, 0.02, 0.2, 0.5),
		noise(2700, 1.2, 0.03, 0.26, 0.45).grainy(220)),
	stepSand: footstep("sand", -32, thud(140, 0.18), noise(1400, 0.5, 0.06, 0.28, 0.7).to(800),
		noise(4200, 0.8, 0.07, 0.2, 0.15)),
	stepSnow: footstep("snow", -30, thud(145, 0.23), noise(750, 2, 0.07, 0.22, 0.8).to(1250).grainy(500),
		noise(2300, 1, 0.05, 0.2, 0.3).grainy(800)),
	stepSwamp: footstep("swamp", -29, thud(150, 0.32), noise(380, 3, 0.05, 0.25, 0.8).to(1100),
		tone(280, 0.008, 0.12, 0.45).to(620).after(0.16), noise(2400, 1, 0.02, 0.15, 0.15).grainy(300).after(0.1)),
	stepWater: footstep("water", -28, noise(700, 0.9, 0.04, 0.4, 0.8).to(1700),
		noise(3200, 0.9, 0.05, 0.45, 0.35).grainy(500),
		tone(420, 0.006, 0.1, 0.45).to(800).after(0.09), tone(760, 0.005, 0.08, 0.25).to(1300).after(0.2)),
	stepRock: footstep("rock", -29, thud(230, 0.27), noise(1100, 2, 0.002, 0.07, 1),
		noise(2300, 1.5, 0.002, 0.06, 0.45).after(0.055)),
	stepBridge: footstep("a bridge", -28, tone(170, 0.003, 0.2, 1).of(wood), noise(900, 1, 0.002, 0.06, 0.5),
		tone(215, 0.003, 0.1, 0.3).of(wood).after(0.06)),

	swing:     combat("swing", -22, noise(1700, 1.6, 0.045, 0.3, 1).to(450), noise(3600, 2, 0.02, 0.18, 0.25).to(1500)),
	weakSwing: combat("weak swing", -28, noise(800, 1.3, 0.06, 0.4, 1).to(280)),
	hit: combat("hit", -19, thud(200, 1), noise(950, 0.8, 0.002, 0.14, 0.9).to(450),
		noise(2800, 1, 0.001, 0.05, 0.35)),
	kill: combat("fall of a body", -23, thud(125, 1).after(0.2), noise(450, 0.7, 0.01, 0.3, 0.7).after(0.2),
		thud(105, 0.5).after(0.36), noise(1500, 0.6, 0.1, 0.4, 0.15)),
	struck: combat("struck", -17, tone(135, 0.003, 0.35, 1).to(55), noise(520, 0.8, 0.002, 0.22, 0.9).to(250),
		noise(1800, 1, 0.001, 0.06, 0.3)),
	block: combat("block", -20, tone(520, 0.002, 0.25, 0.6).of(metal), thud(210, 0.9),
		noise(1700, 0.8, 0.001, 0.06, 0.7)),
	parry: combat("parry", -19, tone(1180, 0.001, 0.9, 0.7).of(metal), noise(3000, 3, 0.004, 0.22, 0.4).to(5000),
		thud(260, 0.5)),
	blockBroken: combat("block broken", -19, tone(390, 0.002, 0.5, 0.6).of(metal).to(290),
		noise(1300, 1, 0.003, 0.35, 0.8).grainy(350),
		thud(150, 0.8).after(0.07)),
	windUp: combat("wind-up", -21, noise(500, 1.6, 0.17, 0.25, 1).to(1700),
		tone(125, 0.04, 0.4, 0.22).of(throat).to(165),
		noise(2600, 9, 0.05, 0.4, 0.35).to(3900)),
	growl: combat("growl", -21, tone(92, 0.07, 0.6, 0.45).of(throat).to(125).warbling(27, 0.12),
		noise(700, 1.5, 0.08, 0.5, 0.7).to(1100).grainy(260)),
	grunt: combat("grunt", -21, tone(105, 0.02, 0.22, 0.5).of(throat).to(70).warbling(38, 0.15).times(2, 0.16),
		noise(1000, 1, 0.02, 0.2, 0.5).times(2, 0.16)),
	bowDrawn: combat("bow drawn", -24, noise(520, 7, 0.4, 0.3, 1).to(1000).grainy(130),
		noise(1500, 5, 0.35, 0.3, 0.5).to(2300).grainy(170)),
	bowLoosed: combat("bow loosed", -21, tone(210, 0.002, 0.3, 0.8).of(horn).to(170),
		noise(3200, 2.5, 0.03, 0.35, 0.6).to(1500)),
	shielded: combat("blow on a shield", -21, tone(240, 0.002, 0.22, 1).of(wood), noise(1200, 1, 0.001, 0.05, 0.7),
		tone(830, 0.001, 0.14, 0.2).of(metal)),
	followCall: call("order to follow", 0.16, a3, d4),
	holdCall:   call("order to hold", 0.2, d4, a3),
	chargeCall: call("order to charge", 0.11, d4, d4, fSharp4, a4),
	rout: fanfare("rout", -23, tone(a3, 0.08, 1.6, 1).of(horn).to(d3).warbling(6, 0.01),
		noise(650, 2, 0.4, 1.8, 0.5).to(420)),
	bolt: combat("bolt", -20, tone(900, 0.01, 0.45, 0.5).of(harp).to(240).warbling(32, 0.05),
		noise(2200, 1, 0.02, 0.6, 0.7).to(500), noise(3500, 1, 0.03, 0.5, 0.2).grainy(250)),
	heal: {name: "heal", db: -23, takes: 1, spread: 0.01,
		layers: append(tune(tone(0, 0.05, 1.1, 1).warbling(6, 0.004), 0.09, d5, fSharp5, a5, d6),
			noise(3500, 3, 0.3, 0.8, 0.08))},
	ward: {name: "ward", db: -23, takes: 2, spread: 0.01, layers: []layer{
		tone(a3, 0.16, 1.1, 1).of(harp).warbling(7, 0.008), tone(e4, 0.22, 1.1, 0.7).of(harp),
		noise(600, 4, 0.25, 0.7, 0.35).to(2400)}},
	jump: combat("jump", -30, thud(190, 0.3), noise(650, 0.9, 0.05, 0.2, 0.8).to(1500)),
	land: combat("landing", -25, thud(170, 0.6), noise(520, 0.7, 0.004, 0.18, 0.7),
		noise(2000, 0.7, 0.015, 0.2, 0.2).grainy(700)),

	descend: combat("going below", -30, noise(1400, 1.3, 0.16, 0.7, 1).to(260)),
	ascend:  combat("coming up", -30, noise(280, 1.3, 0.22, 0.55, 1).to(1500)),
	ambush: fanfare("ambush", -20, tone(d3, 0.04, 0.6, 0.5).of(horn),
		tone(a3, 0.07, 1.5, 0.55).of(horn).warbling(5, 0.004).after(0.22),
		tone(95, 0.004, 0.5, 1).to(60).times(2, 0.22)),
	warHorn: fanfare("war horn", -19, tone(d3, 0.35, 2.2, 0.8).of(horn).warbling(4, 0.005),
		tone(d3/2, 0.4, 2.4, 0.5).of(horn), tone(f4/2, 0.2, 2.2, 0.6).of(horn).warbling(5, 0.006).after(0.9),
		tone(85, 0.004, 0.45, 1).to(52).times(6, 0.42)),
	relief:  news("ambush beaten", -24, tune(plucked(1.2), 0.13, a3, d4, a4)...),
	spent:   news("spent", -27, noise(1100, 1.4, 0.12, 0.9, 0.6).to(520), thud(120, 1).after(0.3)),
	arrival: news("arrival", -30, tune(plucked(0.7), 0.11, a4, d5)...),
	death:   fanfare("death", -21, append(tune(plucked(2.4), 0.42, a4, f4, d4, d3), tone(80, 0.01, 1.2, 1).to(48))...),
	coin: {name: "coin", db: -27, takes: 4, spread: 0.05, gap: 6,
		layers: []layer{clink(2100, 0), clink(2550, 0.06), clink(2300, 0.14)}},
	sack: combat("sack", -27, thud(120, 1), noise(2600, 0.7, 0.08, 0.45, 0.3).grainy(2500),
		noise(500, 0.7, 0.01, 0.2, 0.5)),
	pledge: news("job taken", -27, append(tune(plucked(0.8), 0.12, d4, a4), noise(3000, 0.8, 0.03, 0.15, 0.25))...),
	reward: news("reward", -23, append(tune(plucked(1.1), 0.1, d4, fSharp4, a4, d5), clink(2200, 0.42),
		clink(2600, 0.5))...),
	theft: news("theft", -24, append(tune(plucked(0.5), 0.11, f4, e4, d4, bFlat3),
		noise(2200, 0.8, 0.02, 0.1, 0.4).grainy(900).times(4, 0.11))...),
	alarm:     news("cries on the road", -26, tune(tone(0, 0.06, 0.8, 1).of(horn), 0.24, a3, d4, a3)...),
	discovery: news("discovery", -27, tune(plucked(1.2), 0.15, d4, e4, a4, e5)...),
	badNews:   news("ill news", -27, tune(plucked(1.4), 0.26, f4, d4)...),
	victory: fanfare("won", -20, append(tune(plucked(2.4), 0.17, d4, fSharp4, a4, d5, a4, d5, fSharp5, a5),
		tone(d3, 0.5, 3, 0.4).of(horn).after(0.9), tone(a3, 0.5, 3, 0.3).of(horn).after(0.9))...),
	defeat: fanfare("lost", -22, append(tune(plucked(2.4), 0.5, a4, f4, e4, d4),
		tone(d3, 0.6, 3, 0.4).of(horn).after(1.2))...),

	move:  click("move", -35, tone(a5, 0.002, 0.06, 1).of(wood)),
	press: click("press", -31, tone(d5, 0.002, 0.13, 1).of(wood), tone(a5, 0.002, 0.1, 0.5).after(0.035)),
	refusal: {name: "refusal", bus: interfaceBus, db: -28, takes: 1, gap: 20,
		layers: tune(tone(0, 0.005, 0.2, 1).of(harp), 0.1, bFlat3, a3)},
	opening: click("screen opens", -32, noise(1100, 0.9, 0.05, 0.16, 0.5).to(2400), tone(a4, 0.006, 0.2, 0.7),
		tone(d5, 0.006, 0.25, 0.7).after(0.05)),
	closing: click("screen closes", -34, noise(2000, 0.9, 0.03, 0.16, 0.5).to(900), tone(d5, 0.006, 0.15, 0.6),
		tone(a4, 0.006, 0.2, 0.7).after(0.05)),

	bell: {name: "bell", bus: ambienceBus, db: -23, takes: 1,
		layers: []layer{tone(a4, 0.004, 6, 1).of(bronze), noise(1500, 1, 0.002, 0.06, 0.4)}},
	bird:    {name: "bird", bus: ambienceBus, db: -35, takes: 20, spread: 0.04, compose: birdsong},
	cricket: {name: "cricket", bus: ambienceBus, db: -40, takes: 5, spread: 0.008, compose: chirps},
	raindrop: {name: "raindrop", bus: ambienceBus, db: -47, takes: 6, spread: 0.25,
		layers: []layer{noise(2200, 4, 0.001, 0.04, 1)}},
	bubble: {name: "bubble", bus: ambienceBus, db: -45, takes: 6, spread: 0.3,
		layers: []layer{tone(650, 0.005, 0.09, 1).to(1050)}},
	farBlow: distant("far blow", -30, tone(900, 0.002, 0.25, 0.6).of(metal), noise(900, 1, 0.003, 0.1, 0.8)),
	farCry: distant("far cry", -31, tone(190, 0.08, 0.7, 1).of(throat).to(140).warbling(9, 0.03),
		noise(900, 2, 0.08, 0.5, 0.3)),
	farShot: distant("far volley", -34, noise(2800, 2.5, 0.12, 0.4, 1).to(1400).times(3, 0.07)),
}
