// Guards against four faults of GTK 4.8's menus and lists. One keeps the keyboard and pointer if
// its window or page closes under it, which freezes the program. One whose control is scrolled off
// the screen cannot be placed. Enter in one is a critical if nothing has the focus. And one that is
// closed from a submenu is never freed.
#pragma once

// From now on, a popover closes when it leaves the screen, its control stays in view, it
// ignores Enter while nothing has the focus, and it lets go of the focus as it closes.
void popovers_guard(void);
