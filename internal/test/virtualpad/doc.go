// Package virtualpad plugs a gamepad that has no hardware into the SDL of a test's own process.
package virtualpad
