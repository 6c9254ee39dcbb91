// Package e2e holds the tests that run the built game as a person does: from a
// command line, in a window, with real keys and a real mouse.
package e2e
