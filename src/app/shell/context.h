// What every page may ask of the window. The context outlives all pages.
#pragma once

#include <adwaita.h>

#include "app/shell/settings.h"
#include "store/store.h"

typedef struct {
    GtkWindow *window;
    Settings *settings;
    Store *store; // Never NULL: when the database cannot be opened, one in memory stands in.
} Context;

// A passing message. The text is never read as markup.
void context_toast(Context *context, const char *format, ...) G_GNUC_PRINTF(2, 3);
void context_dismiss_toast(Context *context);
// Shows, in a bar that stays, that play is not being saved. NULL, after a write that worked, hides
// it.
void context_report_storage(Context *context, const GError *error);
