// The preferences window.
#pragma once

#include "app/shell/context.h"

// Its choices are in the order of Language.
extern const ChoiceSetting language_setting;

void preferences_show(Context *context);
