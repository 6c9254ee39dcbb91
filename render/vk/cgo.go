package vk

// #include "shim.h"
import "C"

import (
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
