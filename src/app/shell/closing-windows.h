// Guards against two faults of GTK when a sheet or dialog closes. Under X11, GTK itself moves or
// resizes a window that is dragged by touch or without a window manager; it goes on doing so if the
// window is destroyed, and exits at the X server's refusal. And a sheet that is freed late still
// points to its parent, which may have gone.
#pragma once

// From now on, gtk_window_close() only hides a sheet or dialog until such a drag has ended, and a
// destroyed one forgets its parent.
void closing_windows_guard(void);
