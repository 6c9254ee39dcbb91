#include <stdbool.h>

// What tm_read_message finds in an event of the window system.
enum { TM_OTHER, TM_ESCAPE_KEY, TM_CAPS_LOCK_KEY };

void tm_watch(void *window);
bool tm_lost(void);
int tm_read_message(void *message);
void tm_borders(void *window, int *top, int *left, int *bottom, int *right);
