// Verify plays a replay back and prints its last hash. It needs no cgo, so the
// tests can build it for other processors.
package main

import (
	"fmt"
	"log"
	"os"

	"tickmarch/internal/replay"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: verify FILE")
	}
	recording, err := replay.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	player, err := recording.Play()
	for err == nil && !player.Over() {
		err = player.Step()
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%016x\n", player.Hash())
}
