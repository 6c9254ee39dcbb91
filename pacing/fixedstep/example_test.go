package fixedstep_test

import (
	"fmt"
	"log"
	"time"

	"tickmarch/pacing/fixedstep"
)

// A body moves at 10 metres a second, stepped at 10 Hz and drawn at 25 frames a second.
func Example() {
	var now time.Duration // a real program leaves Config.Now out
	m, err := fixedstep.New(fixedstep.Config{Hz: 10, Now: func() time.Duration { return now }})
	if err != nil {
		log.Fatal(err)
	}
	x := fixedstep.NewBlended(0.0, fixedstep.Lerp)
	for ; now <= 240*time.Millisecond; now += 40 * time.Millisecond {
		frame := m.BeginFrame()
		for range frame.Steps {
			x.Push(x.Current() + 10*frame.Step.Seconds())
		}
		fmt.Printf("%d steps, at %.0f, drawn at %.1f\n", frame.Steps, x.Current(), x.At(frame.Alpha))
	}
	// Output:
	// 0 steps, at 0, drawn at 0.0
	// 0 steps, at 0, drawn at 0.0
	// 0 steps, at 0, drawn at 0.0
	// 1 steps, at 1, drawn at 0.2
	// 0 steps, at 1, drawn at 0.6
	// 1 steps, at 2, drawn at 1.0
	// 0 steps, at 2, drawn at 1.4
}

func ExampleBlended_Teleport() {
	x := fixedstep.NewBlended(0.0, fixedstep.Lerp)
	x.Push(10)
	fmt.Println(x.Previous(), x.At(0.5), x.Current())
	x.Teleport(500)
	fmt.Println(x.Previous(), x.At(0.5), x.Current())
	// Output:
	// 0 5 10
	// 500 500 500
}
