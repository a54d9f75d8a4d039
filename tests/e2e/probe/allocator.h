// Reads the window's heap, and puts its allocator to work.
#pragma once

#include <glib.h>
#include <stdbool.h>

bool allocator_is_sanitized(void);
// Each of these writes its answer to a question of probe.h.
void allocator_report_heap(GString *answer);
void allocator_report_churn(GString *answer);
void allocator_report_unmerged(GString *answer);
void allocator_report_pictures(GString *answer);
void allocator_report_threads(GString *answer);
void allocator_report_tunables(GString *answer);
void allocator_draw_characters(GString *answer);
