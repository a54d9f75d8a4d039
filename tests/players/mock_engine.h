// An engine with chosen faults. A test program doubles as one when it is run with "--mock".
#pragma once

#include "players/engine_spec.h"

// Long enough that a busy machine is never taken for a hang.
enum { MOCK_PATIENCE = 60000 };

// Call first in main. Does not return if this process is to be a mock.
void mock_engine_main(char **argv);

// `dialect` is "gomocup" (with no extensions), "uci" (ranks from 1), "ucci", "chess" or "silent".
// `fault` is "none", "die", "hang", "flood", "long-line", "illegal" or "ponder" (thinks until it is
// stopped). With `once`, the engine is sound after a restart.
EngineSpec *mock_engine_spec(const char *dialect, const char *fault, bool once);
