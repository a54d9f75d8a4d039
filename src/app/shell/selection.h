// Under X11, when selected text is typed over, GDK gives up the primary selection and then asks the
// server what it holds. Each question keeps a new atom, in the program and the server, for good.
#pragma once

// From now on the program holds an empty selection instead of giving it up.
void selection_guard(void);
