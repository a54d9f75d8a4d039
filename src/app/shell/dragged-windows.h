// Under X11, GTK itself moves or resizes a window that is dragged by touch or without a window
// manager. It goes on doing so if the window is destroyed, and exits at the X server's refusal.
#pragma once

// From now on, gtk_window_close() only hides a sheet or dialog until such a drag has ended.
void dragged_windows_close_late(void);
