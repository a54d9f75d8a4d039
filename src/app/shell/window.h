// The main window: a stack of pages, with room for notices and the storage warning.
#pragma once

#include "app/shell/page.h"

#define TYPE_WINDOW (window_get_type())
G_DECLARE_FINAL_TYPE(Window, window, APP, WINDOW, AdwApplicationWindow)

// `settings` and `store` must outlive the window.
Window *window_new(GtkApplication *application, Settings *settings, Store *store);
Context *window_context(Window *self);
Page *window_top_page(Window *self);
// Pops every page but the first.
void window_go_home(Window *self);
