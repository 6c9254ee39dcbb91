package main

import (
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

const wmEndSession = 0x0016

var (
	user32          = windows.NewLazySystemDLL("user32.dll")
	registerClass   = user32.NewProc("RegisterClassW")
	createWindow    = user32.NewProc("CreateWindowExW")
	defWindowProc   = user32.NewProc("DefWindowProcW")
	getMessage      = user32.NewProc("GetMessageW")
	dispatchMessage = user32.NewProc("DispatchMessageW")
)

// windowClass is WNDCLASSW.
type windowClass struct {
	_        uint32
	proc     uintptr
	_        [2]int32
	instance windows.Handle
	_        [4]uintptr
	name     *uint16
}

// catchLogOff ends the game when the user logs off or shuts down. Windows tells only the windows of
// a program that has any, and not its console, so a hidden one listens on a thread of its own.
func catchLogOff(end *shutdown) {
	proc := windows.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
		if message == wmEndSession && wParam != 0 {
			end.trigger(syscall.SIGTERM)
			select {} // Windows kills the process once this returns; main exits when it has saved
		}
		result, _, _ := defWindowProc.Call(window, message, wParam, lParam)
		return result
	})
	go func() {
		runtime.LockOSThread()
		if openHiddenWindow(proc) {
			pumpMessages()
		}
	}()
}

// openHiddenWindow fails where there is no desktop to log off from.
func openHiddenWindow(proc uintptr) bool {
	class := windowClass{proc: proc, name: windows.StringToUTF16Ptr("TickmarchLogOff")}
	if err := windows.GetModuleHandleEx(0, nil, &class.instance); err != nil {
		return false
	}
	atom, _, _ := registerClass.Call(uintptr(unsafe.Pointer(&class)))
	window, _, _ := createWindow.Call(0, atom, 0, 0, 0, 0, 0, 0, 0, 0, uintptr(class.instance), 0)
	return window != 0
}

func pumpMessages() {
	var message [8]uint64 // room for a MSG
	for {
		got, _, _ := getMessage.Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
		if int32(got) <= 0 {
			return
		}
		dispatchMessage.Call(uintptr(unsafe.Pointer(&message)))
	}
}
