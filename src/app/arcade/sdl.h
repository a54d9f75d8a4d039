// Starts and stops parts of SDL, from any thread.
#pragma once

#include <SDL.h>
#include <stdbool.h>

bool sdl_start(Uint32 part);
void sdl_stop(Uint32 part);
