// The Gomocup protocol, with Yixin's analysis commands.
#pragma once

#include <stdio.h>

#include "engine/gomoku/net.h"

// Answers on standard output until END or the end of `input`.
void protocol_run(FILE *input, const NetWeights *weights);
