package sdl

// #cgo LDFLAGS: -ldl
// #include <dlfcn.h>
//
// typedef void tm_alsa_handler(const char *, int, const char *, int, const char *, ...);
//
// static void tm_say_nothing(const char *file, int line, const char *function, int error, const char *format, ...) {}
//
// // The library stays loaded, so that the handler outlasts SDL's own loading and unloading of it.
// static void tm_silence_alsa(void) {
//     void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
//     int (*set_handler)(tm_alsa_handler *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
//     if (set_handler) set_handler(tm_say_nothing);
// }
import "C"

import "sync"

// silenceALSA keeps ALSA from writing to standard error, as it does at length where there is no sound card.
var silenceALSA = sync.OnceFunc(func() { C.tm_silence_alsa() })
