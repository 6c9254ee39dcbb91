package vk

// #include "shim.h"
import "C"

// deletionQueue collects what has to be destroyed, so that a half-built object cleans up like a whole one.
type deletionQueue []func()

func (q *deletionQueue) push(destroy func()) { *q = append(*q, destroy) }

func (q *deletionQueue) flush() {
	for i := len(*q) - 1; i >= 0; i-- {
		(*q)[i]()
	}
	*q = nil
}

// track records how to destroy an object if making it succeeded.
func (q *deletionQueue) track(doing string, r C.VkResult, destroy func()) error {
	err := check(doing, r)
	if err == nil {
		q.push(destroy)
	}
	return err
}

// flushOnError is for a constructor to defer.
func (q *deletionQueue) flushOnError(err *error) {
	if *err != nil {
		q.flush()
	}
}
