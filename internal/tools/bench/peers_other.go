//go:build !linux

package bench

// These peers are Linux's.
var floor, rawSleep *waiter
