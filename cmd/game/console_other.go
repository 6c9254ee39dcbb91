//go:build !windows

package main

// leaveConsole has work to do only on Windows.
func leaveConsole() (alert func(message string)) { return func(string) {} }
