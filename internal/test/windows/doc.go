// Package windows holds the tests of the Windows zip, which they play under Wine.
// They need the build tag wine and a built zip: run make test-windows.
package windows
