// Command emulator is the loop of a Game Boy. It runs at the console's exact rate, and bends that
// by a fraction of a percent to keep a sound buffer half full, since no sound card keeps perfect time.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"tickmarch/pacing"
)

const (
	cyclesPerSecond = 4194304
	cyclesPerFrame  = 70224

	sampleRate = 48000
	halfFull   = 2400 // samples
	// mostBend is in parts per million. Half a percent is too little to see or hear.
	mostBend = 5000
)

// soundCard stands for a real one. Its crystal is 0.1% fast, so at the exact rate it would run dry in 50 seconds.
type soundCard struct {
	now    func() time.Duration // since it began to play
	cycles int64                // whose sound it has been given
}

func (c *soundCard) queued() int64 {
	played := int64(c.now().Seconds() * sampleRate * 1.001)
	return halfFull + c.cycles*sampleRate/cyclesPerSecond - played
}

// bent is the console's rate, so many parts per million faster.
func bent(ppm int64) pacing.Rate {
	return pacing.Rate{Turns: cyclesPerSecond * (1e6 + ppm) / 1e3, Per: cyclesPerFrame * 1e3 * time.Second}
}

func emulate(card *soundCard, frames int, out io.Writer) error {
	// A late frame is made up for, since its sound is still owed.
	beat, err := pacing.NewBeatAt(bent(0), pacing.WithLatePolicy(pacing.CatchUp))
	if err != nil {
		return err
	}
	defer beat.Close()
	for frame := range frames {
		beat.Wait()
		short := halfFull - card.queued()
		bend := min(max(short*mostBend/(halfFull/2), -mostBend), mostBend)
		if err := beat.SetRateAt(bent(bend)); err != nil {
			return err
		}
		card.cycles += cyclesPerFrame // run the console for a frame, show its picture, queue its sound
		if frame%60 == 0 {
			fmt.Fprintf(out, "frame %4d: %d samples queued, rate %+d ppm\n", frame, halfFull-short, bend)
		}
	}
	return nil
}

func main() {
	start := pacing.Now()
	card := &soundCard{now: func() time.Duration { return pacing.Now() - start }}
	if err := emulate(card, 600, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
