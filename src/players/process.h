// A child process that is spoken to in lines, without ever blocking.
#pragma once

#include "players/engine_spec.h"

typedef struct Process Process;

// Either may end the process.
typedef struct {
    // Valid UTF-8, trimmed and not empty.
    void (*line)(const char *line, void *data);
    // ENGINE_ERROR_DIED or ENGINE_ERROR_FLOODED. Nothing follows.
    void (*lost)(EngineError why, void *data);
} ProcessCallbacks;

// Runs the program in its own folder, where engines look for their files. With
// G_MESSAGES_DEBUG=engine, all that is said either way is logged.
Process *process_start(const char *program, const GPtrArray *arguments,
                       const ProcessCallbacks *callbacks, void *data, GError **error);
// Kills it and whatever it started. No callback follows.
void process_end(Process *process);
void process_send(Process *process, const char *lines);
