// The net that the first self-play starts from: a count of shapes, with no training behind it.
#pragma once

#include "engine/gomoku/net.h"

void first_net_fill(NetWeights *weights);
