// The house look: paper and ink by day, lacquer and lantern light by night.
#pragma once

#include "app/shell/settings.h"

extern const ChoiceSetting theme_setting;

void theme_install(Settings *settings);
// A change of theme spreads thousands of rules through the room that the open pages take in the
// heap. Call this once they have closed, to read the rules again into the gaps between lasting
// blocks. A later call reads them once more if the heap has shrunk since.
void theme_pack(void);
