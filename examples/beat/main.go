// Beat is the smallest loop on the beat and the door: one step a turn, unless
// fast-forward or rest buys more. It needs no cgo.
package main

import (
	"fmt"
	"log"

	"tickmarch/pacing"
	"tickmarch/pacing/promote"
)

const rate = 64

// world gets its strength back in 2000 steps.
type world struct{ steps, strength int }

func (w *world) step() {
	w.steps++
	w.strength = min(w.strength+1, 2000)
}

func (w *world) situation() promote.Situation {
	return promote.Situation{Allowed: true, Rested: w.strength == 2000}
}

func main() {
	beat, err := pacing.NewBeat(rate)
	if err != nil {
		log.Fatal(err)
	}
	defer beat.Close()

	var w world
	var door promote.Door
	playASecond := func(name string, refusal error) {
		if refusal != nil {
			log.Fatal(refusal)
		}
		before := w.steps
		for range rate {
			beat.Wait()
			for range door.PromoteTurnTicks(w.situation()) {
				w.step()
				if door.Lapsed(w.situation()) {
					break
				}
			}
		}
		fmt.Printf("%-6s %d steps\n", name, w.steps-before)
	}
	playASecond("normal", nil)
	playASecond("1.5x", door.SetSpeed(w.situation(), promote.Normal*3/2))
	playASecond("rest", door.StartRest(w.situation()))

	stats := beat.Stats()
	fmt.Printf("%.2f turns a second, %d early, late by %v at the median\n", stats.Rate, stats.Early, stats.LateP50)
}
