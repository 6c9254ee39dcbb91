package vk

// #include "shim.h"
import "C"

import (
	"fmt"
	"runtime"
	"unsafe"
)

// result is a failed VkResult.
type result int32

const (
	errOutOfDate   = result(C.VK_ERROR_OUT_OF_DATE_KHR)
	errSurfaceLost = result(C.VK_ERROR_SURFACE_LOST_KHR)
	errDeviceLost  = result(C.VK_ERROR_DEVICE_LOST)
)

var resultNames = map[result]string{
	errOutOfDate:                        "the swapchain is out of date",
	errSurfaceLost:                      "the surface was lost",
	errDeviceLost:                       "the device was lost",
	C.VK_ERROR_OUT_OF_HOST_MEMORY:       "out of memory",
	C.VK_ERROR_OUT_OF_DEVICE_MEMORY:     "out of device memory",
	C.VK_ERROR_INITIALIZATION_FAILED:    "initialisation failed",
	C.VK_ERROR_LAYER_NOT_PRESENT:        "a layer is missing",
	C.VK_ERROR_EXTENSION_NOT_PRESENT:    "an extension is missing",
	C.VK_ERROR_INCOMPATIBLE_DRIVER:      "no compatible driver",
	C.VK_ERROR_NATIVE_WINDOW_IN_USE_KHR: "the window is in use",
}

func (r result) Error() string {
	if name, ok := resultNames[r]; ok {
		return name
	}
	return fmt.Sprintf("VkResult %d", int32(r))
}

// check turns a failure into an error. Positive results are not failures.
func check(doing string, r C.VkResult) error {
	if r >= 0 {
		return nil
	}
	return fmt.Errorf("%s in Vulkan: %w", doing, result(r))
}

// list makes Vulkan's pair of calls, one for the count and one for the items.
func list[T comparable](doing string, query func(*C.uint32_t, *T) C.VkResult) ([]T, error) {
	var count C.uint32_t
	if err := check(doing, query(&count, nil)); err != nil || count == 0 {
		return nil, err
	}
	items := make([]T, count)
	err := check(doing, query(&count, &items[0]))
	return items[:count], err
}

// pin returns a pointer to the values that may be nested in a structure handed to C.
func pin[T comparable](p *runtime.Pinner, values ...T) *T {
	if len(values) == 0 {
		return nil
	}
	p.Pin(&values[0])
	return &values[0]
}

func pinString(p *runtime.Pinner, s string) *C.char {
	return (*C.char)(unsafe.Pointer(pin(p, append([]byte(s), 0)...)))
}

func pinStrings(p *runtime.Pinner, names []string) **C.char {
	pointers := make([]*C.char, len(names))
	for i, name := range names {
		pointers[i] = pinString(p, name)
	}
	return pin(p, pointers...)
}

func extensionNames(query func(*C.uint32_t, *C.VkExtensionProperties) C.VkResult) map[string]bool {
	// A failed query reads as no extensions, and the one that is needed is then reported.
	properties, _ := list("listing extensions", query)
	names := map[string]bool{}
	for i := range properties {
		names[C.GoString(&properties[i].extensionName[0])] = true
	}
	return names
}

// undo collects what has to be destroyed, so that a half-built object cleans up like a whole one.
type undo []func()

func (u *undo) add(destroy func()) { *u = append(*u, destroy) }

func (u *undo) run() {
	for i := len(*u) - 1; i >= 0; i-- {
		(*u)[i]()
	}
	*u = nil
}

// made records how to destroy an object if making it succeeded.
func (u *undo) made(doing string, r C.VkResult, destroy func()) error {
	err := check(doing, r)
	if err == nil {
		u.add(destroy)
	}
	return err
}

// onError runs the undo list if *err is set. Defer it in a constructor.
func (u *undo) onError(err *error) {
	if *err != nil {
		u.run()
	}
}
