// A fixed amount of searching, whose node count changes only when the search or the net does.
#pragma once

#include "engine/gomoku/net.h"

void bench_run(const NetWeights *weights);
