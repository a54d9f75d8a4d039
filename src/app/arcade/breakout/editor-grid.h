// The level in the editor, painted with the pointer or the keyboard.
#pragma once

#include <gtk/gtk.h>

#include "breakout/draft.h"

// What a stroke lays down. LEVEL_EMPTY erases.
typedef struct {
    bool is_bonus;
    char letter;
} Brush;

// Emits "changed" after each change to the draft, and "stroke-ended".
#define TYPE_EDITOR_GRID (editor_grid_get_type())
G_DECLARE_FINAL_TYPE(EditorGrid, editor_grid, APP, EDITOR_GRID, GtkWidget)

// Both must outlive the grid.
GtkWidget *editor_grid_new(Draft *draft, const Brush *brush);
