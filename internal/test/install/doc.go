// Package install holds the tests of scripts/install.sh, which they run on made-up systems.
package install
