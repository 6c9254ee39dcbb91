// Package audit holds the tests of the module as a whole: its layout, the names
// that it exports, and how it builds for other people.
package audit
