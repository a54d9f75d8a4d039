// What the other parts of the harness need of the running case.
#pragma once

// GDK_SCALE: screen pixels to one unit of the accessibility tree.
int session_scale(void);
char *session_output_path(const char *label, const char *extension);
