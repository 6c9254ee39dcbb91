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
	"sync"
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
