#include "tabletop/endings.h"

#include <string.h>

const Reason ending_resignation = {"resignation", TRANSLATABLE("The game was won by resignation.")};
const Reason ending_time = {"time", TRANSLATABLE("The game was won on time.")};
const Reason ending_agreement = {"agreement", TRANSLATABLE("The players agreed to a draw.")};
const Reason ending_forfeit = {"forfeit", TRANSLATABLE("An engine failed and forfeited the game.")};
const Reason ending_recorded = {"recorded", TRANSLATABLE("The record gives this result.")};

const Reason *ending_from_code(const char *code)
{
    static const Reason *const endings[] = {&ending_resignation, &ending_time, &ending_agreement,
                                            &ending_forfeit};
    for (size_t i = 0; code && i < COUNT_OF(endings); i++) {
        if (strcmp(code, endings[i]->code) == 0)
            return endings[i];
    }
    return &ending_recorded;
}
