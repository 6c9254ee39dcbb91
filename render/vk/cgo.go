package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"runtime"
	"unsafe"
)

// enumerate makes Vulkan's pair of calls, one for the count and one for the items.
func enumerate[T comparable](doing string, query func(*C.uint32_t, *T) C.VkResult) ([]T, error) {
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
	properties, _ := enumerate("listing extensions", query)
	names := map[string]bool{}
	for i := range properties {
		names[C.GoString(&properties[i].extensionName[0])] = true
	}
	return names
}

func boolean(b bool) C.VkBool32 {
	if b {
		return C.VK_TRUE
	}
	return C.VK_FALSE
}

// result is a failed VkResult.
type result int32

const (
	errOutOfDate   = result(C.VK_ERROR_OUT_OF_DATE_KHR)
	errSurfaceLost = result(C.VK_ERROR_SURFACE_LOST_KHR)
	errDeviceLost  = result(C.VK_ERROR_DEVICE_LOST)
)

// resultNames has the errors of Vulkan 1.1 and of the extensions in use, and those that drivers return besides.
var resultNames = map[result]string{
	C.VK_ERROR_OUT_OF_HOST_MEMORY:                           "VK_ERROR_OUT_OF_HOST_MEMORY",
	C.VK_ERROR_OUT_OF_DEVICE_MEMORY:                         "VK_ERROR_OUT_OF_DEVICE_MEMORY",
	C.VK_ERROR_INITIALIZATION_FAILED:                        "VK_ERROR_INITIALIZATION_FAILED",
	C.VK_ERROR_DEVICE_LOST:                                  "VK_ERROR_DEVICE_LOST",
	C.VK_ERROR_MEMORY_MAP_FAILED:                            "VK_ERROR_MEMORY_MAP_FAILED",
	C.VK_ERROR_LAYER_NOT_PRESENT:                            "VK_ERROR_LAYER_NOT_PRESENT",
	C.VK_ERROR_EXTENSION_NOT_PRESENT:                        "VK_ERROR_EXTENSION_NOT_PRESENT",
	C.VK_ERROR_FEATURE_NOT_PRESENT:                          "VK_ERROR_FEATURE_NOT_PRESENT",
	C.VK_ERROR_INCOMPATIBLE_DRIVER:                          "VK_ERROR_INCOMPATIBLE_DRIVER",
	C.VK_ERROR_TOO_MANY_OBJECTS:                             "VK_ERROR_TOO_MANY_OBJECTS",
	C.VK_ERROR_FORMAT_NOT_SUPPORTED:                         "VK_ERROR_FORMAT_NOT_SUPPORTED",
	C.VK_ERROR_FRAGMENTED_POOL:                              "VK_ERROR_FRAGMENTED_POOL",
	C.VK_ERROR_UNKNOWN:                                      "VK_ERROR_UNKNOWN",
	C.VK_ERROR_OUT_OF_POOL_MEMORY:                           "VK_ERROR_OUT_OF_POOL_MEMORY",
	C.VK_ERROR_INVALID_EXTERNAL_HANDLE:                      "VK_ERROR_INVALID_EXTERNAL_HANDLE",
	C.VK_ERROR_FRAGMENTATION:                                "VK_ERROR_FRAGMENTATION",
	C.VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS:               "VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS",
	C.VK_ERROR_SURFACE_LOST_KHR:                             "VK_ERROR_SURFACE_LOST_KHR",
	C.VK_ERROR_NATIVE_WINDOW_IN_USE_KHR:                     "VK_ERROR_NATIVE_WINDOW_IN_USE_KHR",
	C.VK_ERROR_OUT_OF_DATE_KHR:                              "VK_ERROR_OUT_OF_DATE_KHR",
	C.VK_ERROR_INCOMPATIBLE_DISPLAY_KHR:                     "VK_ERROR_INCOMPATIBLE_DISPLAY_KHR",
	C.VK_ERROR_VALIDATION_FAILED_EXT:                        "VK_ERROR_VALIDATION_FAILED_EXT",
	C.VK_ERROR_INVALID_SHADER_NV:                            "VK_ERROR_INVALID_SHADER_NV",
	C.VK_ERROR_INVALID_DRM_FORMAT_MODIFIER_PLANE_LAYOUT_EXT: "VK_ERROR_INVALID_DRM_FORMAT_MODIFIER_PLANE_LAYOUT_EXT",
	C.VK_ERROR_NOT_PERMITTED_EXT:                            "VK_ERROR_NOT_PERMITTED_EXT",
	C.VK_ERROR_FULL_SCREEN_EXCLUSIVE_MODE_LOST_EXT:          "VK_ERROR_FULL_SCREEN_EXCLUSIVE_MODE_LOST_EXT",
}

func (r result) Error() string {
	if name, ok := resultNames[r]; ok {
		return name
	}
	return fmt.Sprintf("an unknown VkResult, %d", int32(r))
}

// outOfMemory reports whether freeing memory may cure an error.
func outOfMemory(err error) bool {
	r, _ := errors.AsType[result](err)
	return r == C.VK_ERROR_OUT_OF_DEVICE_MEMORY || r == C.VK_ERROR_OUT_OF_HOST_MEMORY ||
		r == C.VK_ERROR_TOO_MANY_OBJECTS || r == C.VK_ERROR_MEMORY_MAP_FAILED
}

// check turns a failure into an error. Positive results are not failures.
func check(doing string, r C.VkResult) error {
	if r >= 0 {
		return nil
	}
	return fmt.Errorf("%s in Vulkan: %w", doing, result(r))
}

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
