// GTK never ends a press on a widget that leaves the screen before the button is let go. The
// gesture and the widget then hold each other for good, and a board is most of a megabyte.
#pragma once

// From now on, such a press is cancelled.
void presses_guard(void);
