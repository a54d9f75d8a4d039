// Every brick and bonus, to choose the editor's brush from.
#pragma once

#include "app/arcade/breakout/editor-grid.h"

// `brush` must outlive the palette.
GtkWidget *editor_palette_new(Brush *brush);
