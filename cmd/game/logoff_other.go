//go:build !windows

package main

// catchLogOff has work to do only on Windows. Elsewhere a log-off is a signal.
func catchLogOff(*shutdown) {}
