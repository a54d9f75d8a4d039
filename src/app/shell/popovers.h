// GTK 4.8 lets a menu or list keep the keyboard and pointer if its window or page closes under it,
// which freezes the program.
#pragma once

// From now on, a popover closes when it leaves the screen.
void popovers_close_when_unmapped(void);
