#pragma once

#include "engine/xiangqi/net.h"

// Searches fixed positions to `depth` (NULL for the usual one), then prints the node count, which
// is the same on every machine, and the speed in processor time.
bool bench_run(const Net *net, const char *depth, Error *error);
