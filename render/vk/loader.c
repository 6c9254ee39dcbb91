#include "loader.h"

#ifdef _WIN32
#include <windows.h>
static void *open_library(const char *name) { return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS); }
static void *find(void *library, const char *name) { return (void *)GetProcAddress(library, name); }
#else
#include <dlfcn.h>
static void *open_library(const char *name) { return dlopen(name, RTLD_NOW | RTLD_LOCAL); }
static void *find(void *library, const char *name) { return dlsym(library, name); }
#endif

#define TM_DEFINE(result, name, ...) PFN_##name tm_##name;
TM_FUNCTIONS(TM_DEFINE)

// The loader exports all of Vulkan 1.1 and the swapchain's functions, and its entries serve any
// instance or device. The library stays open for good.
const char *tm_load(const char *name) {
    void *library = open_library(name);
    if (!library) return name;
#define TM_FIND(result, function, ...) \
    tm_##function = (PFN_##function)find(library, #function); \
    if (!tm_##function) return #function;
    TM_FUNCTIONS(TM_FIND)
    return NULL;
}
