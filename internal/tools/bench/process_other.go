//go:build !unix

package bench

import "time"

// Zero leaves a figure out.

func processorTime() time.Duration { return 0 }

func threadTime() time.Duration { return 0 }

func residentBytes() int { return 0 }

func stolenTime() time.Duration { return 0 }
