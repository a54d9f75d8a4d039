// Counts the window's objects as they are made and freed. GLib's own counts are left out of
// distributions' builds.
#pragma once

#include <glib.h>

void census_start(void);
// Each of these writes its answer to a question of probe.h.
void census_report_objects(GString *answer);
void census_report_objects_but_styles(GString *answer);
void census_report_surfaces(GString *answer);
void census_report_animations(GString *answer);
void census_report_strays(GString *answer);
