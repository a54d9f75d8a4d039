// One widget as AT-SPI shows it, with GTK's oddities smoothed over.
#pragma once

#include <atspi/atspi.h>

#include "e2e/e2e.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAccessible, g_object_unref)

// Never NULL. The caller frees them.
char *node_name(AtspiAccessible *node);
char *node_role(AtspiAccessible *node);
char *node_text(AtspiAccessible *node);

bool node_has_state(AtspiAccessible *node, AtspiStateType state);
bool node_is_sensitive(AtspiAccessible *node);
bool node_is_mapped(AtspiAccessible *node);
bool node_is_stack_page(AtspiAccessible *node);

// In pixels from the corner of the window's contents.
E2eRect node_extents(AtspiAccessible *node);
// In pixels from the corner of the screen.
bool node_locate(AtspiAccessible *node, E2eRect *area);
bool node_locate_scroll_pane(AtspiAccessible *node, E2eRect *area);
