package vk

// #include "shim.h"
import "C"

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"tickmarch/render"
)

// Device describes a Vulkan device of this machine.
type Device struct {
	Name, Driver string
	Kind         string // discrete, integrated, virtual, other or cpu
}

// kinds ranks devices, best first.
var kinds = []string{"discrete", "integrated", "virtual", "other", "cpu"}

// Devices lists the Vulkan 1.1 devices, in the order in which [New] prefers them.
func Devices() ([]Device, error) {
	in, err := newInstance(nil, nil)
	if err != nil {
		return nil, err
	}
	defer in.run()
	adapters, err := in.adapters()
	var devices []Device
	for _, a := range adapters {
		devices = append(devices, a.Device)
	}
	return devices, err
}

// adapter is a physical device.
type adapter struct {
	Device
	physical   C.VkPhysicalDevice
	extensions map[string]bool
	maxSide    int
	family     C.uint32_t // of the one queue, once chosen
}

func (in *instance) adapters() ([]adapter, error) {
	handles, err := list("listing devices", func(n *C.uint32_t, out *C.VkPhysicalDevice) C.VkResult {
		return C.vkEnumeratePhysicalDevices(in.handle, n, out)
	})
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrNoDriver, err)
	}
	var found []adapter
	for _, handle := range handles {
		if a, ok := describe(handle); ok {
			found = append(found, a)
		}
	}
	if len(found) == 0 {
		return nil, ErrNoDriver
	}
	slices.SortStableFunc(found, func(a, b adapter) int {
		return cmp.Compare(slices.Index(kinds, a.Kind), slices.Index(kinds, b.Kind))
	})
	return found, nil
}

func describe(physical C.VkPhysicalDevice) (adapter, bool) {
	var properties C.VkPhysicalDeviceProperties
	C.vkGetPhysicalDeviceProperties(physical, &properties)
	if properties.apiVersion < apiVersion {
		return adapter{}, false
	}
	a := adapter{physical: physical}
	a.Name = C.GoString(&properties.deviceName[0])
	a.Kind = cmp.Or(map[C.VkPhysicalDeviceType]string{
		C.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:   "discrete",
		C.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: "integrated",
		C.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:    "virtual",
		C.VK_PHYSICAL_DEVICE_TYPE_CPU:            "cpu",
	}[properties.deviceType], "other")
	a.maxSide = int(min(properties.limits.maxImageDimension2D, properties.limits.maxFramebufferWidth, properties.limits.maxFramebufferHeight))
	a.extensions = extensionNames(func(n *C.uint32_t, out *C.VkExtensionProperties) C.VkResult {
		return C.vkEnumerateDeviceExtensionProperties(physical, nil, n, out)
	})
	a.Driver = fmt.Sprintf("version %#x", uint32(properties.driverVersion))
	if a.extensions["VK_KHR_driver_properties"] {
		var p runtime.Pinner
		defer p.Unpin()
		driver := pin(&p, C.VkPhysicalDeviceDriverProperties{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES})
		C.vkGetPhysicalDeviceProperties2(physical, &C.VkPhysicalDeviceProperties2{
			sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, pNext: unsafe.Pointer(driver),
		})
		a.Driver = C.GoString(&driver.driverName[0]) + " " + C.GoString(&driver.driverInfo[0])
	}
	return a, true
}

// choose returns the best device whose name contains want and that can draw on the surface, if there is one.
func (in *instance) choose(want string, surface C.VkSurfaceKHR) (adapter, error) {
	adapters, err := in.adapters()
	if err != nil {
		return adapter{}, err
	}
	var names []string
	matched := false
	for _, a := range adapters {
		names = append(names, a.Name)
		if strings.Contains(strings.ToLower(a.Name), strings.ToLower(want)) {
			if matched = true; a.findQueue(surface) {
				return a, nil
			}
		}
	}
	if !matched {
		return adapter{}, fmt.Errorf("no Vulkan device is named like %q; this machine has %s", want, strings.Join(names, ", "))
	}
	return adapter{}, fmt.Errorf("no matching Vulkan device can draw on this window; this machine has %s", strings.Join(names, ", "))
}

func (a *adapter) findQueue(surface C.VkSurfaceKHR) bool {
	families, _ := list("listing queues", func(n *C.uint32_t, out *C.VkQueueFamilyProperties) C.VkResult {
		C.vkGetPhysicalDeviceQueueFamilyProperties(a.physical, n, out)
		return C.VK_SUCCESS
	})
	for i, family := range families {
		if a.family = C.uint32_t(i); family.queueFlags&C.VK_QUEUE_GRAPHICS_BIT != 0 && (surface == nil || a.presentsTo(surface)) {
			return true
		}
	}
	return false
}

func (a *adapter) presentsTo(surface C.VkSurfaceKHR) bool {
	var supported C.VkBool32
	C.vkGetPhysicalDeviceSurfaceSupportKHR(a.physical, a.family, surface, &supported)
	return supported != 0 && a.extensions["VK_KHR_swapchain"]
}

func (a *adapter) software() bool { return a.Kind == "cpu" }

func (a *adapter) suitedQuality() render.Quality {
	switch a.Kind {
	case "discrete":
		return render.High
	case "cpu":
		return render.Low
	}
	return render.Medium
}

func (a *adapter) depthFormat() C.VkFormat {
	for _, format := range []C.VkFormat{C.VK_FORMAT_D32_SFLOAT, C.VK_FORMAT_X8_D24_UNORM_PACK32} {
		var properties C.VkFormatProperties
		C.vkGetPhysicalDeviceFormatProperties(a.physical, format, &properties)
		if properties.optimalTilingFeatures&C.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT != 0 {
			return format
		}
	}
	return C.VK_FORMAT_D16_UNORM // every device has this one
}
