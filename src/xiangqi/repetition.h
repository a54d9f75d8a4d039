// The WXF ruling on moves that lead back to the same position.
#pragma once

#include "xiangqi/moves.h"

// `moves` lead from `start` back to `start`. The offender and victim are points of that position.
Outcome xiangqi_judge_cycle(const XiangqiPosition *start, const Move *moves, size_t count);
