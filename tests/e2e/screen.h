// The X server's side of the test: where windows are, who has the keyboard, and the pixels.
#pragma once

#include "e2e/e2e.h"

void screen_open(void);
void screen_close(void);
bool screen_has_window(void);
// Where the window, or popover, whose contents are closest to this size has them.
bool screen_locate(int width, int height, bool popover, E2eRect *contents);
