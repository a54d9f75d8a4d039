// The keys of the whole window, and the sheet that lists them.
#pragma once

#include "app/shell/context.h"

void shortcuts_install(GtkWindow *window);
void shortcuts_show(Context *context);
