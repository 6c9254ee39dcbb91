package sdl

import "golang.org/x/sys/windows"

// keepPadDrivers holds XInput in memory. SDL unloads it when it quits, under a thread that Wine's copy leaves running.
func keepPadDrivers() {
	// If the library is missing, there is nothing to keep loaded.
	_, _ = windows.LoadLibraryEx("xinput1_4.dll", 0, windows.LOAD_LIBRARY_SEARCH_SYSTEM32)
}
