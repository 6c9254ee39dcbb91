package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
)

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
	switch r, _ := errors.AsType[result](err); r {
	case C.VK_ERROR_OUT_OF_DEVICE_MEMORY, C.VK_ERROR_OUT_OF_HOST_MEMORY:
		return true
	case C.VK_ERROR_TOO_MANY_OBJECTS, C.VK_ERROR_MEMORY_MAP_FAILED:
		return true
	}
	return false
}

// check turns a failure into an error. Positive results are not failures.
func check(doing string, r C.VkResult) error {
	if r >= 0 {
		return nil
	}
	return fmt.Errorf("%s in Vulkan: %w", doing, result(r))
}
