// Guards against two faults of GTK 4.8's menus and lists. One keeps the keyboard and pointer if its
// window or page closes under it, which freezes the program. And one whose control is scrolled off
// the screen cannot be placed.
#pragma once

// From now on, a popover closes when it leaves the screen, and its control stays in view.
void popovers_guard(void);
