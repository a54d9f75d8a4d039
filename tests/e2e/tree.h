// The running program's accessibility tree.
#pragma once

#include "e2e/e2e.h"

void tree_open(void);
// Call when the program has ended.
void tree_forget(void);
// Where to click the widget, once it is sensitive and scrolled into view.
E2eRect tree_reach(const char *name);
