// A scrolled window of GTK 4.8 goes on listening to the desktop's settings after it is freed. That
// leaks, and crashes the program when the user switches overlay scroll bars on or off.
#pragma once

// From now on, a scrolled window stops listening when it leaves its window.
void scrollers_guard(void);
