// The library: search, open, import and export.
#pragma once

#include "app/shell/page.h"
#include "tabletop/game.h"

// Both show the page, unless it is on top. With a `position`, it lists the games that reached it.
void library_open(Context *context, const Game *position);
// `files` is a list of GFile: game files or folders.
void library_open_importing(Context *context, GSList *files);
