// Some programs let an author enter a variation that breaks the rules. A Record holds only legal
// moves, so such a variation is kept in the comment of the move before it, as
// "[%unplayable e2g4 f2g4]". In that form it survives the library and every format with comments.
#pragma once

#include "tabletop/record.h"

// Writes `top` and all that follows it, comments too, into its parent's comment.
void unplayable_set_aside(const Game *game, const RecordNode *top);
// How many moves the record keeps in this way.
size_t unplayable_count(const Record *record);
