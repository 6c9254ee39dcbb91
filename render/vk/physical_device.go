package vk

// #include "shim.h"
import "C"

import (
	"cmp"
	"errors"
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
	UUID         string // as 8-4-4-4-12 hexadecimal digits
	API          string // the Vulkan version
	Memory       int    // of its largest own heap, in bytes
}

// kinds ranks devices, best first.
var kinds = []string{"discrete", "integrated", "virtual", "other", "cpu"}

// Devices lists the Vulkan 1.1 devices, in the order in which [New] prefers them.
func Devices() ([]Device, error) {
	in, err := newInstance(nil, nil)
	if err != nil {
		return nil, err
	}
	defer in.flush()
	found, err := in.physicalDevices()
	var devices []Device
	for _, gpu := range found {
		devices = append(devices, gpu.Device)
	}
	return devices, err
}

type physicalDevice struct {
	Device
	physical   C.VkPhysicalDevice
	extensions map[string]bool
	maxSide    int
	family     C.uint32_t // of the one queue, once chosen

	timestampBits   int     // of that queue; zero if it has no clock
	timestampPeriod float64 // in nanoseconds
}

func (in *instance) physicalDevices() ([]physicalDevice, error) {
	handles, err := enumerate("listing devices", func(n *C.uint32_t, out *C.VkPhysicalDevice) C.VkResult {
		return C.vkEnumeratePhysicalDevices(in.handle, n, out)
	})
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrNoDriver, err)
	}
	var found []physicalDevice
	for _, handle := range handles {
		if gpu, ok := describe(handle); ok {
			found = append(found, gpu)
		}
	}
	if len(found) == 0 {
		return nil, ErrNoDriver
	}
	slices.SortStableFunc(found, func(a, b physicalDevice) int {
		return cmp.Compare(slices.Index(kinds, a.Kind), slices.Index(kinds, b.Kind))
	})
	return found, nil
}

func describe(physical C.VkPhysicalDevice) (physicalDevice, bool) {
	var properties C.VkPhysicalDeviceProperties
	C.vkGetPhysicalDeviceProperties(physical, &properties)
	if properties.apiVersion < apiVersion {
		return physicalDevice{}, false
	}
	gpu := physicalDevice{physical: physical}
	gpu.Name = C.GoString(&properties.deviceName[0])
	gpu.Kind = cmp.Or(map[C.VkPhysicalDeviceType]string{
		C.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:   "discrete",
		C.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: "integrated",
		C.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:    "virtual",
		C.VK_PHYSICAL_DEVICE_TYPE_CPU:            "cpu",
	}[properties.deviceType], "other")
	limits := &properties.limits
	gpu.maxSide = int(min(limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight,
		limits.maxViewportDimensions[0], limits.maxViewportDimensions[1]))
	gpu.timestampPeriod = float64(limits.timestampPeriod)
	gpu.extensions = extensionNames(func(n *C.uint32_t, out *C.VkExtensionProperties) C.VkResult {
		return C.vkEnumerateDeviceExtensionProperties(physical, nil, n, out)
	})
	gpu.Driver = fmt.Sprintf("version %#x", uint32(properties.driverVersion))
	gpu.API = fmt.Sprintf("%d.%d.%d", properties.apiVersion>>22&0x7f, properties.apiVersion>>12&0x3ff, properties.apiVersion&0xfff)
	var memory C.VkPhysicalDeviceMemoryProperties
	C.vkGetPhysicalDeviceMemoryProperties(physical, &memory)
	for _, heap := range memory.memoryHeaps[:memory.memoryHeapCount] {
		if heap.flags&C.VK_MEMORY_HEAP_DEVICE_LOCAL_BIT != 0 {
			gpu.Memory = max(gpu.Memory, int(heap.size))
		}
	}
	var p runtime.Pinner
	defer p.Unpin()
	ids := pin(&p, C.VkPhysicalDeviceIDProperties{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES})
	C.vkGetPhysicalDeviceProperties2(physical, &C.VkPhysicalDeviceProperties2{
		sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, pNext: unsafe.Pointer(ids),
	})
	id := C.GoBytes(unsafe.Pointer(&ids.deviceUUID), C.VK_UUID_SIZE)
	gpu.UUID = fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
	if gpu.extensions["VK_KHR_driver_properties"] {
		driver := pin(&p, C.VkPhysicalDeviceDriverProperties{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES})
		C.vkGetPhysicalDeviceProperties2(physical, &C.VkPhysicalDeviceProperties2{
			sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, pNext: unsafe.Pointer(driver),
		})
		gpu.Driver = C.GoString(&driver.driverName[0]) + " " + C.GoString(&driver.driverInfo[0])
	}
	return gpu, true
}

// devicesNamed lists the devices whose names contain want, best first.
func (in *instance) devicesNamed(want string) ([]physicalDevice, error) {
	all, err := in.physicalDevices()
	if err != nil {
		return nil, err
	}
	var matching []physicalDevice
	var names []string
	for i, gpu := range all {
		names = append(names, gpu.Name)
		if want == fmt.Sprint("index:", i) || want == gpu.UUID || strings.Contains(strings.ToLower(gpu.Name), strings.ToLower(want)) {
			matching = append(matching, gpu)
		}
	}
	if len(matching) == 0 {
		return nil, fmt.Errorf("no Vulkan device is named like %q; this machine has %s", want, strings.Join(names, ", "))
	}
	return matching, nil
}

// chooseQueue sets the family to one that draws, and presents to the surface if there is one.
func (gpu *physicalDevice) chooseQueue(surface C.VkSurfaceKHR) error {
	families, _ := enumerate("listing queues", func(n *C.uint32_t, out *C.VkQueueFamilyProperties) C.VkResult {
		C.vkGetPhysicalDeviceQueueFamilyProperties(gpu.physical, n, out)
		return C.VK_SUCCESS
	})
	for i, family := range families {
		gpu.family = C.uint32_t(i)
		gpu.timestampBits = int(family.timestampValidBits)
		if family.queueFlags&C.VK_QUEUE_GRAPHICS_BIT != 0 && (surface == nil || gpu.presentsTo(surface)) {
			return nil
		}
	}
	return errors.New("none of its queues can draw here")
}

func (gpu *physicalDevice) presentsTo(surface C.VkSurfaceKHR) bool {
	var supported C.VkBool32
	C.vkGetPhysicalDeviceSurfaceSupportKHR(gpu.physical, gpu.family, surface, &supported)
	return supported != 0 && gpu.extensions["VK_KHR_swapchain"]
}

func (gpu *physicalDevice) software() bool { return gpu.Kind == "cpu" }

func (gpu *physicalDevice) suitedQuality() render.Quality {
	switch gpu.Kind {
	case "discrete":
		return render.High
	case "cpu":
		return render.Low
	}
	return render.Medium
}

func (gpu *physicalDevice) depthFormat() C.VkFormat {
	for _, format := range []C.VkFormat{C.VK_FORMAT_D32_SFLOAT, C.VK_FORMAT_X8_D24_UNORM_PACK32} {
		var properties C.VkFormatProperties
		C.vkGetPhysicalDeviceFormatProperties(gpu.physical, format, &properties)
		if properties.optimalTilingFeatures&C.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT != 0 {
			return format
		}
	}
	return C.VK_FORMAT_D16_UNORM // every device has this one
}
