// Endings in which the side that is ahead cannot usually win.
#pragma once

#include "engine/xiangqi/board.h"

bool endgame_is_drawn(const Board *board, Colour ahead);
