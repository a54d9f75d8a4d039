// The first net, from which self-play starts: only linear terms, set by rules of thumb.
#pragma once

#include "engine/xiangqi/net.h"

void first_net_fill(Net *net);
