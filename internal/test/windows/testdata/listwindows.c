// Prints each visible window's class and text, and those of its controls, which X11 cannot see.
#include <stdio.h>
#include <windows.h>

static BOOL CALLBACK print(HWND window, LPARAM top) {
    if (!IsWindowVisible(window)) return TRUE;
    char class[256] = "", text[4096] = "";
    GetClassNameA(window, class, sizeof class);
    GetWindowTextA(window, text, sizeof text);
    printf("%s: %s\n", class, text);
    if (top) EnumChildWindows(window, print, FALSE);
    return TRUE;
}

int main(void) {
    EnumWindows(print, TRUE);
    return 0;
}
