package main

import (
	"maps"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	freeConsole           = kernel32.NewProc("FreeConsole")
	getConsoleProcessList = kernel32.NewProc("GetConsoleProcessList")
	getConsoleWindow      = kernel32.NewProc("GetConsoleWindow")
	wineVersion           = windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version")
)

// replaced keeps the old standard files from their finalizers, which would close handles that have since been reused.
var replaced []*os.File

// leaveConsole closes the console that a double click opens. Where nobody can read
// standard error, alert shows a message box; elsewhere it does nothing.
//
// game.exe is a console program because a shell waits only for those, and so gets their output and exit status.
func leaveConsole() (alert func(message string)) {
	alone := ownsConsole()
	alert = func(string) {}
	// Nobody would be there to dismiss a box for a scheduled, headless run.
	if hasNoReader(os.Stderr, alone) && !slices.Contains(os.Args, "--headless") {
		alert = messageBox
	}
	unread := map[uint32]**os.File{
		windows.STD_INPUT_HANDLE:  &os.Stdin,
		windows.STD_OUTPUT_HANDLE: &os.Stdout,
		windows.STD_ERROR_HANDLE:  &os.Stderr,
	}
	maps.DeleteFunc(unread, func(_ uint32, file **os.File) bool { return !hasNoReader(*file, alone) })
	// This comes first, because it may close whatever the standard handles are at the time.
	if alone {
		freeConsole.Call()
	}
	for id, file := range unread {
		discard(id, file)
	}
	return alert
}

// ownsConsole reports whether the console was opened for this process, and will close with it.
func ownsConsole() bool {
	var processes [2]uint32
	count, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes)))
	if count != 1 {
		return false
	}
	if wineVersion.Find() != nil {
		return true
	}
	// Wine presents a Unix terminal as a console with no visible window, and does not count its shell.
	window, _, _ := getConsoleWindow.Call()
	return windows.IsWindowVisible(windows.HWND(window))
}

// hasNoReader reports whether a standard file is missing, or is a console that is about to close.
func hasNoReader(file *os.File, consoleCloses bool) bool {
	handle := windows.Handle(file.Fd())
	if _, err := windows.GetFileType(handle); err != nil {
		return true
	}
	var mode uint32
	return consoleCloses && windows.GetConsoleMode(handle, &mode) == nil
}

// discard points a standard file at NUL, so that printing a report is no error.
func discard(id uint32, file **os.File) {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return
	}
	replaced = append(replaced, *file)
	*file = null
	_ = windows.SetStdHandle(id, windows.Handle(null.Fd())) // for the runtime, which prints crashes there
}

func messageBox(message string) {
	text, err := windows.UTF16PtrFromString(message)
	if err != nil {
		return
	}
	title := windows.StringToUTF16Ptr("Tickmarch has stopped")
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
