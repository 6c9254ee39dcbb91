package vk

// #include "shim.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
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
	physical       C.VkPhysicalDevice
	extensions     map[string]bool
	fenceExtension string     // which gives it present fences, or ""
	ownHeap        C.uint32_t // the one whose size is its Memory
	family         C.uint32_t // of the one queue, once chosen

	maxSide, maxStorageBytes, maxDrawCount int

	vendorID, deviceID uint32
	cacheIdentity      string // changes when the driver can no longer use a pipeline cache

	timestampBits   int     // of the queue; zero if it has no clock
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
		if gpu, ok := in.describe(handle); ok {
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

func (in *instance) describe(physical C.VkPhysicalDevice) (physicalDevice, bool) {
	var properties C.VkPhysicalDeviceProperties
	C.vkGetPhysicalDeviceProperties(physical, &properties)
	if properties.apiVersion < apiVersion {
		return physicalDevice{}, false
	}
	gpu := physicalDevice{physical: physical}
	gpu.extensions = extensionNames(func(n *C.uint32_t, out *C.VkExtensionProperties) C.VkResult {
		return C.vkEnumerateDeviceExtensionProperties(physical, nil, n, out)
	})
	if i := slices.IndexFunc(in.fenceExtensions, func(name string) bool { return gpu.extensions[name] }); i >= 0 {
		gpu.fenceExtension = in.fenceExtensions[i]
	}
	gpu.readIdentity(&properties)
	gpu.readLimits(&properties.limits)
	gpu.readHeaps()
	return gpu, true
}

func (gpu *physicalDevice) readIdentity(properties *C.VkPhysicalDeviceProperties) {
	gpu.Name = C.GoString(&properties.deviceName[0])
	gpu.Kind = cmp.Or(map[C.VkPhysicalDeviceType]string{
		C.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:   "discrete",
		C.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: "integrated",
		C.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:    "virtual",
		C.VK_PHYSICAL_DEVICE_TYPE_CPU:            "cpu",
	}[properties.deviceType], "other")
	api := properties.apiVersion
	gpu.API = fmt.Sprintf("%d.%d.%d", api>>22&0x7f, api>>12&0x3ff, api&0xfff)
	gpu.vendorID, gpu.deviceID = uint32(properties.vendorID), uint32(properties.deviceID)
	gpu.cacheIdentity = fmt.Sprint(properties.driverVersion, properties.pipelineCacheUUID)

	var p runtime.Pinner
	defer p.Unpin()
	driver := pin(&p, C.VkPhysicalDeviceDriverProperties{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES})
	ids := pin(&p, C.VkPhysicalDeviceIDProperties{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES})
	if gpu.extensions["VK_KHR_driver_properties"] {
		ids.pNext = unsafe.Pointer(driver)
	}
	C.vkGetPhysicalDeviceProperties2(gpu.physical, &C.VkPhysicalDeviceProperties2{
		sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, pNext: unsafe.Pointer(ids),
	})
	id := C.GoBytes(unsafe.Pointer(&ids.deviceUUID), C.VK_UUID_SIZE)
	gpu.UUID = fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
	gpu.Driver = fmt.Sprintf("version %#x", uint32(properties.driverVersion))
	if ids.pNext != nil {
		gpu.Driver = C.GoString(&driver.driverName[0]) + " " + C.GoString(&driver.driverInfo[0])
	}
}

func (gpu *physicalDevice) readLimits(limits *C.VkPhysicalDeviceLimits) {
	gpu.maxSide = int(min(limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight,
		limits.maxViewportDimensions[0], limits.maxViewportDimensions[1]))
	gpu.maxStorageBytes = int(limits.maxStorageBufferRange)
	gpu.maxDrawCount = int(limits.maxDrawIndirectCount)
	gpu.timestampPeriod = float64(limits.timestampPeriod)
}

func (gpu *physicalDevice) readHeaps() {
	var memory C.VkPhysicalDeviceMemoryProperties
	C.vkGetPhysicalDeviceMemoryProperties(gpu.physical, &memory)
	for i, heap := range memory.memoryHeaps[:memory.memoryHeapCount] {
		if heap.flags&C.VK_MEMORY_HEAP_DEVICE_LOCAL_BIT != 0 && int(heap.size) > gpu.Memory {
			gpu.ownHeap = C.uint32_t(i)
			gpu.Memory = int(heap.size)
		}
	}
}

// devicesLike lists the devices that Config.GPU allows, best first.
func (in *instance) devicesLike(want string) ([]physicalDevice, error) {
	all, err := in.physicalDevices()
	if err != nil {
		return nil, err
	}
	var matching []physicalDevice
	var names []string
	for i, gpu := range all {
		names = append(names, fmt.Sprintf("index:%d  %s  %s", i, gpu.UUID, gpu.Name))
		if gpu.matches(want, i) {
			matching = append(matching, gpu)
		}
	}
	if len(matching) == 0 {
		list := strings.Join(names, "\n  ")
		return nil, fmt.Errorf("no Vulkan device is named like %q; this machine has:\n  %s", want, list)
	}
	return matching, nil
}

// matches takes a UUID with or without its hyphens, and with the prefix that nvidia-smi prints.
func (d Device) matches(want string, index int) bool {
	want = strings.ToLower(strings.TrimSpace(want))
	if number, byIndex := strings.CutPrefix(want, "index:"); byIndex {
		n, err := strconv.Atoi(strings.TrimSpace(number))
		return err == nil && n == index
	}
	digits := func(uuid string) string { return strings.ReplaceAll(strings.TrimPrefix(uuid, "gpu-"), "-", "") }
	return digits(want) == digits(d.UUID) || strings.Contains(strings.ToLower(d.Name), want)
}

// chooseQueue sets the family to one that draws and computes, and presents to the surface if there is one.
func (gpu *physicalDevice) chooseQueue(surface C.VkSurfaceKHR) error {
	families, _ := enumerate("listing queues", func(n *C.uint32_t, out *C.VkQueueFamilyProperties) C.VkResult {
		C.vkGetPhysicalDeviceQueueFamilyProperties(gpu.physical, n, out)
		return C.VK_SUCCESS
	})
	const needed = C.VK_QUEUE_GRAPHICS_BIT | C.VK_QUEUE_COMPUTE_BIT
	for i, family := range families {
		gpu.family = C.uint32_t(i)
		gpu.timestampBits = int(family.timestampValidBits)
		if family.queueFlags&needed == needed && (surface == nil || gpu.presentsTo(surface)) {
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

func (gpu *physicalDevice) discrete() bool { return gpu.Kind == "discrete" }

func (gpu *physicalDevice) suitedQuality() render.Quality {
	switch {
	case gpu.discrete():
		return render.High
	case gpu.software():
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
