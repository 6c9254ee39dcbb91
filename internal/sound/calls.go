package sound

// birdsong has four kinds of singer, and no two songs alike.
func birdsong(d *dice, take int) (song []layer) {
	at := float32(0)
	sing := func(note layer, pause float32) {
		song = append(song, note.after(at))
		at += pause
	}
	hz := d.between(2500, 3500)
	for i := range 4 + d.below(4) {
		switch take % 4 {
		case 0: // fluting, low and slow
			pitch := hz * d.between(0.55, 0.85)
			flute := tone(pitch, 0.07, 0.25, d.between(0.5, 1)).to(pitch * d.around(0.2))
			sing(flute.warbling(d.between(15, 40), 0.02), d.between(0.16, 0.3))
		case 1: // two notes in turn
			pitch := hz * (1.2 - 0.3*float32(i%2))
			sing(tone(pitch, 0.04, 0.14, 1).to(pitch*0.93), 0.2)
		case 2: // a falling trill
			pitch := hz * (1.35 - 0.07*float32(i))
			sing(tone(pitch, 0.015, 0.06, 0.5+0.08*float32(i)).to(pitch*0.75).times(2, 0.075), 0.15)
		default: // loose chirps
			pitch := hz * d.around(0.2)
			sing(tone(pitch, 0.025, 0.1, d.between(0.4, 1)).to(pitch*d.between(1.1, 1.4)), d.between(0.1, 0.34))
		}
	}
	return song
}

// chirps is one cricket's bout, which swells and dies away.
func chirps(d *dice, _ int) (bout []layer) {
	hz := d.between(3700, 4400)
	every := d.between(0.33, 0.48)
	pulses := 3 + d.below(2)
	n := 4 + d.below(3)
	for i := range n {
		gain := sine((float64(i) + 0.7) / (float64(n) + 0.4) / 2)
		bout = append(bout, tone(hz, 0.009, 0.04, gain).to(hz*0.98).times(pulses, 0.033).after(float32(i)*every))
	}
	return bout
}
