// An added engine as a row that opens to show and change its options.
#pragma once

#include "app/coach/engines.h"

// An AdwExpanderRow. The engine is asked for its options when the row is first opened.
GtkWidget *engine_options_row(Settings *settings, const Rules *rules, const EngineSpec *spec);
