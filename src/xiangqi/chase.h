// What the WXF rules count as chasing a piece.
#pragma once

#include "xiangqi/moves.h"

// The point of a piece that, through `move`, starts to threaten the enemy on `victim`.
// POINT_NONE if the move does not chase it.
int xiangqi_chaser(const XiangqiPosition *before, Move move, int victim);
