// Guards against a leak in the file chooser of GTK 4.22, which makes a long-press gesture and gives
// it to no widget.
#pragma once

// On that GTK, a long-press gesture that is made between these calls must have a widget by the
// second, or it is freed.
void stray_gestures_watch(void);
void stray_gestures_free(void);
