// GTK moves the focus off a hidden widget only after the next frame. If a parent is hidden before
// that, as a menu is with its submenu, the first is never freed and the focus may be lost.
#pragma once

// From now on, a widget lets go of the focus as soon as it is hidden. GTK still chooses the next.
void hidden_focus_guard(void);
