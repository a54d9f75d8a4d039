// The position editor: any piece can be put, moved or removed anywhere.
#pragma once

#include "app/board/board-game.h"

// `position` has no moves, and is valid only during the call. The editor is closed by then.
typedef void (*PositionEdited)(Context *context, const Game *position);

// Starts from the position of `model`, whose board size and rule are kept.
void editor_open(Context *context, const Game *model, const char *done_label,
                 PositionEdited edited);
