// Arcade runs, in progress and finished. Each is kept as its replay.
#pragma once

#include "arcade/run.h"
#include "store/store.h"

// Ties a run to its row. Starts as {0} for a new run.
typedef struct {
    gint64 id;
    int ticks; // How many are stored.
} RunSlot;

// Stores the ticks played since the last write that worked. If another window has played on in the
// same run, this one gets a row of its own. A run that is over, or `abandoned`, joins the scores.
bool runs_write(Store *store, RunSlot *slot, Run *run, bool abandoned, GError **error);
// The run in progress that was played last. NULL with no error when there is none.
Run *runs_resume(Store *store, const Sim *sim, RunSlot *slot, GError **error);
// Counts that run as abandoned, with all that was stored of it. For one that cannot be resumed.
bool runs_set_aside(Store *store, const Sim *sim, GError **error);
Replay *runs_load(Store *store, const Sim *sim, gint64 id, GError **error);

typedef struct {
    gint64 id;
    char *game;
    char *table; // See options_table().
    int score;
    int stage;
    int ticks;
    int seconds;
    SimOutcome outcome; // SIM_PLAYING if it is in progress or was abandoned.
    gint64 updated;     // Seconds since 1970.
} RunSummary;

// These return arrays of RunSummary, or NULL on failure.
// Of both games, the latest first.
GPtrArray *runs_in_progress(Store *store, GError **error);
// The best of one table first.
GPtrArray *runs_best(Store *store, const Sim *sim, const char *table, int limit, GError **error);
// Finished runs, the latest first.
GPtrArray *runs_latest(Store *store, const Sim *sim, int limit, GError **error);
// The last finished run of each table, the latest first.
GPtrArray *runs_tables(Store *store, const Sim *sim, GError **error);

// The furthest stage that any run of a table has reached.
int runs_furthest_stage(Store *store, const Sim *sim, const char *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)
