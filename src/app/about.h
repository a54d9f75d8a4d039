// The About sheet. AdwAboutWindow will not do: with libadwaita 1.2 and GTK 4.8 it crashes when its
// toast is closed early, and leaks a picture of itself when it turns a page.
#pragma once

#include "app/shell/context.h"

void about_show(Context *context);
