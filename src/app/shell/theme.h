// The house look: paper and ink by day, lacquer and lantern light by night.
#pragma once

#include "app/shell/settings.h"

extern const ChoiceSetting theme_setting;

void theme_install(Settings *settings);
