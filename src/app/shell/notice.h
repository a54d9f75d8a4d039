// A passing message. It lies over the header bar and lets clicks through, where a toast would cover
// the nearest pieces just when the player has been told to move another.
#pragma once

#include <adwaita.h>

#define TYPE_NOTICE (notice_get_type())
G_DECLARE_FINAL_TYPE(Notice, notice, APP, NOTICE, AdwBin)

// For a GtkOverlay.
Notice *notice_new(void);
// Replaces any earlier message.
void notice_show(Notice *self, const char *text);
void notice_hide(Notice *self);
