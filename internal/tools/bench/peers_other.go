//go:build !linux

package bench

// floor exists only on Linux.
var floor *waiter
