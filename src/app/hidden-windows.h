// When a screen reader asks for a window that has just closed, GTK 4.8 answers with the newest
// window, and crashes if that one is hidden and so has no address on the accessibility bus.
#pragma once

// Call before returning to the main loop with a window that is hidden but not destroyed.
void hidden_windows_keep_addressable(void);
