// Opening whatever the player has: by dialog, drag and drop, paste or command line.
#pragma once

#include "app/shell/context.h"

// Adds the application's actions open, paste and reopen, and accepts drops on the window.
void open_install(Context *context);
void open_file(Context *context, GFile *file);
