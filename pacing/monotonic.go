//go:build !windows

package pacing

import "time"

var origin = time.Now()

func monotonic() time.Duration { return time.Since(origin) }
