//go:build !windows

package store

import "github.com/natefinch/atomic"

func replaceFile(from, to string) error { return atomic.ReplaceFile(from, to) }
