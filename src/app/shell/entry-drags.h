// Guards against two faults of GTK 4.8's entries. A drag selects nothing if its press left the
// cursor where it was. And a drag overrules its click, so GTK sends the press again and never frees
// the widget that was pressed.
#pragma once

// From now on, on that GTK, the text claims every press, for its click and drag together.
void entry_drags_guard(void);
