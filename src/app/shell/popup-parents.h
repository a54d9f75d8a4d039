// GDK (4.8 to 4.22 at least) takes a reference to the surface under each menu, list or tooltip and
// never drops it, so every sheet that showed one would leak.
#pragma once

// From now on that reference is dropped, if a trial shows that the running GDK does not do it.
void popup_parents_guard(void);
