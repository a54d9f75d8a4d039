// The ways a game ends that do not come from the board.
#pragma once

#include "tabletop/rules.h"

extern const Reason ending_resignation;
extern const Reason ending_time;
extern const Reason ending_agreement;
extern const Reason ending_forfeit;
// A record gives a result and no cause that we know.
extern const Reason ending_recorded;

// One of the above, by its code; ending_recorded for NULL or any other code.
const Reason *ending_from_code(const char *code);
