// Gamepads, which may come and go. While none is plugged in, nothing runs.
#pragma once

#include "app/arcade/input/keys.h"

typedef void (*PadHandler)(gpointer owner, Action action, bool pressed);

// One listener at a time; NULL stops. A second pad gives the second player's directions.
void pads_listen(PadHandler handler, gpointer owner);
// Reads the pads now. Call it for each frame of play.
void pads_poll(void);
// How far the first pad's stick leans, from -1 (left) to 1.
double pads_lean(void);
