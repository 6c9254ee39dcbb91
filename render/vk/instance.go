package vk

// Homebrew names its validation layer by a bare dylib, which macOS finds only through an rpath.

// #cgo linux LDFLAGS: -ldl
// #cgo darwin CFLAGS: -I/opt/homebrew/include -I/usr/local/include
// #cgo darwin LDFLAGS: -Wl,-rpath,/opt/homebrew/lib -Wl,-rpath,/usr/local/lib
// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"unsafe"
)

// ErrNoDriver means that the machine has no Vulkan 1.1 device. Its text says what to install.
var ErrNoDriver = errors.New("no usable Vulkan driver: " + systemFor(runtime.GOOS).advice)

// system is where Vulkan comes from on an operating system.
type system struct {
	libraries []string // the first that loads is used
	advice    string
}

func systemFor(goos string) system {
	switch goos {
	case "windows":
		advice := "install the current graphics driver from AMD, Intel or NVIDIA, which brings Vulkan with it"
		return system{[]string{"vulkan-1.dll"}, advice}
	case "darwin":
		return system{
			[]string{"libvulkan.1.dylib", "/opt/homebrew/lib/libvulkan.1.dylib", "/usr/local/lib/libvulkan.1.dylib"},
			"run brew install vulkan-loader molten-vk",
		}
	}
	return system{
		[]string{"libvulkan.so.1"},
		"install the loader (libvulkan1 on Debian and Ubuntu, vulkan-loader on Fedora, vulkan-icd-loader on Arch) " +
			"and your GPU's driver (mesa-vulkan-drivers, vulkan-radeon or vulkan-intel on Arch, or NVIDIA's own)",
	}
}

var loadVulkan = sync.OnceValue(func() error {
	var p runtime.Pinner
	defer p.Unpin()
	var first error
	for _, library := range systemFor(runtime.GOOS).libraries {
		missing := C.tm_load(pinString(&p, library))
		if missing == nil {
			return nil
		}
		if first == nil {
			first = fmt.Errorf("%w; %s was not found", ErrNoDriver, C.GoString(missing))
		}
	}
	return first
})

const (
	apiVersion      = 1<<22 | 1<<12 // 1.1
	validationLayer = "VK_LAYER_KHRONOS_validation"
)

// ErrNoValidation means that validation was asked for, and its layer is not installed.
var ErrNoValidation = errors.New(
	"the Vulkan validation layer is missing: install vulkan-validationlayers, or the Vulkan SDK",
)

type instance struct {
	deletionQueue
	handle C.VkInstance
	// fenceExtensions are the device extensions for present fences that the instance's own extensions allow.
	fenceExtensions []string
}

// newInstance counts validation messages in log, and does not validate if log is nil.
func newInstance(extensions []string, log *C.tm_log) (_ *instance, err error) {
	if err := loadVulkan(); err != nil {
		return nil, err
	}
	if log != nil && !hasLayer(validationLayer) {
		return nil, ErrNoValidation
	}
	var p runtime.Pinner
	defer p.Unpin()
	info := C.VkInstanceCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
		pApplicationInfo: pin(&p, C.VkApplicationInfo{
			sType: C.VK_STRUCTURE_TYPE_APPLICATION_INFO, pEngineName: pinString(&p, "Tickmarch"),
			apiVersion: apiVersion,
		}),
	}
	extensions = slices.Clone(extensions)
	offered := extensionNames(func(n *C.uint32_t, out *C.VkExtensionProperties) C.VkResult {
		return C.vkEnumerateInstanceExtensionProperties(nil, n, out)
	})
	// Without this the loader hides MoltenVK.
	if portability := "VK_KHR_portability_enumeration"; offered[portability] {
		extensions = append(extensions, portability)
		info.flags = C.TM_ENUMERATE_PORTABILITY
	}
	var fenceExtensions []string
	const capabilities = "VK_KHR_get_surface_capabilities2"
	for _, prefix := range []string{"VK_EXT", "VK_KHR"} {
		maintenance := prefix + "_surface_maintenance1"
		if offered[maintenance] && offered[capabilities] && slices.Contains(extensions, "VK_KHR_surface") {
			extensions = append(extensions, capabilities, maintenance)
			fenceExtensions = append(fenceExtensions, prefix+"_swapchain_maintenance1")
		}
	}
	if log != nil {
		extensions = append(extensions, "VK_EXT_debug_utils", "VK_EXT_validation_features")
		info.enabledLayerCount = 1
		info.ppEnabledLayerNames = pinStrings(&p, []string{validationLayer})
		info.pNext = unsafe.Pointer(pin(&p, C.VkValidationFeaturesEXT{
			sType:                         C.VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
			pNext:                         unsafe.Pointer(pin(&p, C.tm_messenger_info(log))),
			enabledValidationFeatureCount: 1,
			pEnabledValidationFeatures: pin[C.VkValidationFeatureEnableEXT](&p,
				C.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT),
		}))
	}
	slices.Sort(extensions)
	extensions = slices.Compact(extensions)
	info.enabledExtensionCount = C.uint32_t(len(extensions))
	info.ppEnabledExtensionNames = pinStrings(&p, extensions)

	var handle C.VkInstance
	switch r := C.vkCreateInstance(&info, nil, &handle); {
	case r == C.VK_ERROR_LAYER_NOT_PRESENT && log != nil:
		return nil, ErrNoValidation // it has a manifest, and its library did not load
	case r < 0:
		return nil, fmt.Errorf("%w (%w)", ErrNoDriver, result(r))
	}
	in := &instance{handle: handle, fenceExtensions: fenceExtensions}
	in.push(func() { C.vkDestroyInstance(handle, nil) })
	defer in.flushOnError(&err)
	if log != nil {
		var messenger C.VkDebugUtilsMessengerEXT
		destroy := func() { C.tm_destroy_messenger(handle, messenger) }
		err = in.track("starting validation", C.tm_create_messenger(handle, log, &messenger), destroy)
	}
	return in, err
}

func hasLayer(name string) bool {
	layers, _ := enumerate("listing layers", func(n *C.uint32_t, out *C.VkLayerProperties) C.VkResult {
		return C.vkEnumerateInstanceLayerProperties(n, out)
	})
	return slices.ContainsFunc(layers, func(l C.VkLayerProperties) bool { return C.GoString(&l.layerName[0]) == name })
}
