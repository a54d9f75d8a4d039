// The replay file, described in docs/arcade.md. All of it but the last line only ever grows, so a
// game in progress is stored by appending.
#pragma once

#include "arcade/replay.h"
#include "base/buffer.h"

enum { REPLAY_FILE_LIMIT = 64 << 20 };

// A whole replay is its head, its ticks in any number of pieces, and its end.
void replay_write_head(const Replay *replay, Buffer *text);
void replay_write_ticks(const Replay *replay, int first_tick, Buffer *text);
void replay_write_end(const Replay *replay, Buffer *text);
void replay_write(const Replay *replay, Buffer *text);

typedef enum { REPLAY_FOREIGN, REPLAY_NEWER, REPLAY_DAMAGED } ReplayFault;

// A file may hold several replays, one after another.
typedef struct {
    const char *at;
    const char *end;
    int line;          // The last one read, from 1.
    ReplayFault fault; // Why replay_read() failed.
} ReplayReader;

ReplayReader replay_reader(const char *text, size_t length);
bool replay_reader_at_end(ReplayReader *reader);
// Whether a replay, of any version, starts here.
bool replay_reader_at_head(ReplayReader *reader);
// `sims` is NULL-terminated. After a failure, replay_reader_skip() finds the next replay.
Replay *replay_read(ReplayReader *reader, const Sim *const *sims);
void replay_reader_skip(ReplayReader *reader);
// A sentence, marked for translation, whose %d is the line.
const char *replay_fault_format(ReplayFault fault);
