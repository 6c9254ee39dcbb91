// Command server ticks many rooms in one process, and shuts down gracefully: on Ctrl+C each finishes its tick.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"tickmarch/pacing"
)

const tickRate = 20

type room struct {
	ticks int64 // stands for the state of a game
	stats pacing.Stats
}

// run keeps to a grid, so that clients can predict the tick. After a stall it drops ticks, and sends no burst.
func (r *room) run(ctx context.Context) error {
	beat, err := pacing.NewBeat(tickRate, pacing.WithLatePolicy(pacing.Skip))
	if err != nil {
		return err
	}
	for {
		if _, err := beat.WaitContext(ctx); err != nil {
			r.stats = beat.Stats()
			return beat.Close()
		}
		r.ticks++ // read the players' input, step the game, send its state
	}
}

// serve returns once the context is done and every room has ended.
func serve(ctx context.Context, rooms []room) error {
	var running sync.WaitGroup
	errs := make([]error, len(rooms))
	for i := range rooms {
		running.Go(func() { errs[i] = rooms[i].run(ctx) })
	}
	running.Wait()
	return errors.Join(errs...)
}

func main() {
	count := flag.Uint("rooms", 1000, "how many rooms to run")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Printf("%d rooms at %d Hz; Ctrl+C ends them\n", *count, tickRate)
	rooms := make([]room, *count)
	if err := serve(ctx, rooms); err != nil {
		log.Fatal(err)
	}
	var all room
	for _, r := range rooms {
		all.ticks += r.ticks
		all.stats.Skipped += r.stats.Skipped
		all.stats.LateP50 = max(all.stats.LateP50, r.stats.LateP50)
	}
	fmt.Printf("%d ticks, %d skipped; the worst room's median tick was %v late\n",
		all.ticks, all.stats.Skipped, all.stats.LateP50)
}
