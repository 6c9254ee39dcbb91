#include "_cgo_export.h"

#include <SDL_events.h>
#include <SDL_syswm.h>
#include <dlfcn.h>
#include <stdatomic.h>

static atomic_bool lost;

// find looks only in a library that SDL has loaded, so that none is needed to link or to start.
static void *find(const char *library, const char *name) {
    void *loaded = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
    return loaded ? dlsym(loaded, name) : NULL;
}

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/keysym.h>

static Window x_window;
static void (*unlock_display)(Display *);
static KeySym (*lookup_keysym)(XKeyEvent *, int);

// Any other refusal, such as that of a program that asked for the clipboard and left, harms nothing.
static int on_refusal(Display *display, XErrorEvent *error) {
    bool gone = error->error_code == BadWindow || error->error_code == BadDrawable;
    if (gone && error->resourceid == x_window) lost = true;
    return 0;
}

static int on_broken_connection(Display *display) {
    lost = true;
    unlock_display(display); // Xlib expects to exit, and has locked the other threads out for good
    tm_leave_sdl();
    return 0;
}

static void stay_alive(Display *display, void *data) {}

static void watch_x11(Display *display, Window window) {
    const char *xlib = "libX11.so.6";
    XErrorHandler (*set_error_handler)(XErrorHandler) = find(xlib, "XSetErrorHandler");
    XIOErrorHandler (*set_io_handler)(XIOErrorHandler) = find(xlib, "XSetIOErrorHandler");
    void (*set_exit_handler)(Display *, void (*)(Display *, void *), void *) = find(xlib, "XSetIOErrorExitHandler");
    unlock_display = find(xlib, "XUnlockDisplay");
    lookup_keysym = find(xlib, "XLookupKeysym");
    if (!set_error_handler || !set_io_handler || !unlock_display || !lookup_keysym) return;
    x_window = window;
    set_error_handler(on_refusal);
    set_io_handler(on_broken_connection);
    if (set_exit_handler) set_exit_handler(display, stay_alive, NULL); // since libX11 1.7
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

static int read_x11(XEvent *event) {
    if (event->type == DestroyNotify && event->xdestroywindow.window == x_window) lost = true;
    if (event->type != KeyPress) return TM_OTHER;
    switch (lookup_keysym(&event->xkey, 0)) {
    case XK_Escape: return TM_ESCAPE_KEY;
    case XK_Caps_Lock: return TM_CAPS_LOCK_KEY;
    }
    return TM_OTHER;
}
#endif

static void *compositor;
static int (*compositor_error)(void *);

// tm_watch forgets the last window if there is no new one.
void tm_watch(void *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    compositor = NULL;
    if (!window || !SDL_GetWindowWMInfo(window, &info)) return;
#ifdef SDL_VIDEO_DRIVER_X11
    if (info.subsystem == SDL_SYSWM_X11) watch_x11(info.info.x11.display, info.info.x11.window);
#endif
#ifdef SDL_VIDEO_DRIVER_WAYLAND
    if (info.subsystem == SDL_SYSWM_WAYLAND) {
        compositor = info.info.wl.display;
        compositor_error = find("libwayland-client.so.0", "wl_display_get_error");
    }
#endif
}

bool tm_lost(void) {
    if (compositor && compositor_error && compositor_error(compositor)) lost = true;
    return lost;
}

int tm_read_message(void *message) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMmsg *m = message;
    if (m->subsystem == SDL_SYSWM_X11 && lookup_keysym) return read_x11(&m->msg.x11.event);
#endif
    return TM_OTHER;
}

void tm_borders(void *window, int *top, int *left, int *bottom, int *right) {
    SDL_GetWindowBordersSize(window, top, left, bottom, right);
}
