// One conversation with a manager: its state, and the answers that need thought.
#pragma once

#include "engine/common/worker.h"
#include "engine/gomoku/position.h"
#include "engine/gomoku/settings.h"

// While the worker runs, it alone touches the position and the engine, but for engine_stop.
typedef struct {
    Engine *engine;
    Settings settings;
    Position position;
    Request request;
    Board *board;
    Worker worker;
} Session;

// Both return at once, and answer from the worker thread.
bool session_start_move(Session *session, int line_count, Error *error);
bool session_start_swap2(Session *session, Error *error);

void session_show_forbidden(Session *session);
// Whether the thinking under way may go on for more than some seconds.
bool session_may_think_long(const Session *session);
