// Guards against three faults of GTK 4.8's menus and lists. One keeps the keyboard and pointer if
// its window or page closes under it, which freezes the program. One whose control is scrolled off
// the screen cannot be placed. And Enter in one is a critical if nothing has the focus.
#pragma once

// From now on, a popover closes when it leaves the screen, its control stays in view, and it
// ignores Enter while nothing has the focus.
void popovers_guard(void);
