#include "store/arcade/runs.h"

#include <glib/gi18n.h>

#include "arcade/options.h"
#include "arcade/replay_text.h"
#include "store/sql.h"

// A run's pieces in order, and then its `last_line`, make a replay file.
const char store_arcade_schema[] =
    "CREATE TABLE arcade_runs ("
    " id INTEGER PRIMARY KEY, game TEXT NOT NULL, score_table TEXT NOT NULL,"
    " finished INTEGER NOT NULL DEFAULT 0, outcome INTEGER NOT NULL DEFAULT 0,"
    " score INTEGER NOT NULL DEFAULT 0, stage INTEGER NOT NULL DEFAULT 0,"
    " ticks INTEGER NOT NULL DEFAULT 0, seconds INTEGER NOT NULL DEFAULT 0,"
    " updated_us INTEGER NOT NULL DEFAULT 0, last_line TEXT NOT NULL DEFAULT '');"
    "CREATE INDEX arcade_runs_by_table ON arcade_runs (game, score_table, finished);"
    "CREATE TABLE arcade_pieces ("
    " run INTEGER NOT NULL REFERENCES arcade_runs (id), end_tick INTEGER NOT NULL,"
    " text TEXT NOT NULL, PRIMARY KEY (run, end_tick));";

static bool update_row(Store *store, const RunSlot *slot, Run *run, bool finished, GError **error)
{
    const Replay *replay = run_replay(run);
    SimStatus status = run_status(run);
    Buffer end = {0};
    replay_write_end(replay, &end);
    g_autofree char *last_line = buffer_take(&end);
    int seconds = (int)((gint64)replay->ticks * status.tick_us / G_USEC_PER_SEC);
    return sql_run(store, error,
                   "UPDATE arcade_runs SET finished = ?, outcome = ?, score = ?, stage = ?,"
                   " ticks = ?, seconds = ?, updated_us = ?, last_line = ?"
                   " WHERE id = ? AND ticks = ? AND NOT finished",
                   "iiiiiilsli", (int)finished, (int)status.outcome, status.score, status.stage,
                   replay->ticks, seconds, g_get_real_time(), last_line, slot->id, slot->ticks);
}

static bool claim_row(Store *store, RunSlot *slot, Run *run, bool finished, GError **error)
{
    if (!update_row(store, slot, run, finished, error))
        return false;
    if (sql_changes(store) == 1)
        return true;
    g_autofree char *table = options_table(run->replay->settings);
    if (!sql_run(store, error, "INSERT INTO arcade_runs (game, score_table) VALUES (?, ?)", "ss",
                 run->replay->sim->name, table))
        return false;
    *slot = (RunSlot){.id = sql_last_id(store)};
    return update_row(store, slot, run, finished, error);
}

static bool write_run(Store *store, RunSlot *slot, Run *run, bool finished, GError **error)
{
    if (!claim_row(store, slot, run, finished, error))
        return false;
    // A finished run is kept in one piece.
    int first_tick = finished ? 0 : slot->ticks;
    Buffer piece = {0};
    if (first_tick == 0)
        replay_write_head(run->replay, &piece);
    replay_write_ticks(run->replay, first_tick, &piece);
    g_autofree char *text = buffer_take(&piece);
    slot->ticks = run->replay->ticks;
    return (first_tick > 0 ||
            sql_run(store, error, "DELETE FROM arcade_pieces WHERE run = ?", "l", slot->id)) &&
           sql_run(store, error, "INSERT INTO arcade_pieces VALUES (?, ?, ?)", "lis", slot->id,
                   slot->ticks, text);
}

bool runs_write(Store *store, RunSlot *slot, Run *run, bool abandoned, GError **error)
{
    bool unchanged = slot->ticks == run->replay->ticks;
    bool over = run_status(run).outcome != SIM_PLAYING;
    if (unchanged && (over || !abandoned || slot->ticks == 0))
        return true;
    RunSlot written = *slot;
    if (!sql_begin(store, error) ||
        !sql_end(store, write_run(store, &written, run, over || abandoned, error), error))
        return false;
    *slot = written;
    return true;
}

Replay *runs_load(Store *store, const Sim *sim, gint64 id, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    // One statement, so that another window cannot append between the pieces and the last line.
    SqlRows rows =
        sql_query(store,
                  "SELECT text, end_tick FROM arcade_pieces WHERE run = ? UNION ALL"
                  " SELECT last_line, ticks + 1 FROM arcade_runs WHERE id = ? ORDER BY 2",
                  "ll", id, id);
    while (sql_next(&rows))
        g_string_append(text, sql_text(&rows, 0));
    if (!sql_finish(&rows, error))
        return NULL;
    ReplayReader reader = replay_reader(text->str, text->len);
    Replay *replay = replay_read(&reader, (const Sim *const[]){sim, NULL});
    if (!replay)
        g_set_error(error, STORE_ERROR,
                    reader.fault == REPLAY_NEWER ? STORE_ERROR_NEWER : STORE_ERROR_DAMAGED,
                    _(replay_fault_format(reader.fault)), reader.line);
    return replay;
}

#define LATEST_IN_PROGRESS                                                                         \
    "SELECT id FROM arcade_runs WHERE game = ? AND NOT finished ORDER BY updated_us DESC LIMIT 1"

bool runs_set_aside(Store *store, const Sim *sim, GError **error)
{
    return sql_run(store, error,
                   "UPDATE arcade_runs SET finished = 1 WHERE id = (" LATEST_IN_PROGRESS ")", "s",
                   sim->name);
}

Run *runs_resume(Store *store, const Sim *sim, RunSlot *slot, GError **error)
{
    *slot = (RunSlot){0};
    SqlRows rows = sql_query(store, LATEST_IN_PROGRESS, "s", sim->name);
    gint64 id = sql_next(&rows) ? sqlite3_column_int64(rows.row, 0) : 0;
    if (!sql_finish(&rows, error) || id == 0)
        return NULL;
    g_autoptr(Replay) replay = runs_load(store, sim, id, error);
    if (!replay)
        return NULL;
    int bad_tick;
    Run *run = run_from_replay(replay, &bad_tick);
    if (run)
        *slot = (RunSlot){id, replay->ticks};
    else
        g_set_error(error, STORE_ERROR, STORE_ERROR_DAMAGED, _(run_mismatch_format), bad_tick);
    return run;
}

#define SUMMARIES                                                                                  \
    "SELECT id, game, score_table, score, stage, ticks, seconds, outcome, updated_us"              \
    " FROM arcade_runs "

static void summary_free(gpointer data)
{
    RunSummary *summary = data;
    g_free(summary->game);
    g_free(summary->table);
    g_free(summary);
}

static GPtrArray *read_summaries(SqlRows rows, GError **error)
{
    g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(summary_free);
    while (sql_next(&rows)) {
        RunSummary *summary = g_new(RunSummary, 1);
        summary->id = sqlite3_column_int64(rows.row, 0);
        summary->game = g_strdup(sql_text(&rows, 1));
        summary->table = g_strdup(sql_text(&rows, 2));
        summary->score = sqlite3_column_int(rows.row, 3);
        summary->stage = sqlite3_column_int(rows.row, 4);
        summary->ticks = sqlite3_column_int(rows.row, 5);
        summary->seconds = sqlite3_column_int(rows.row, 6);
        summary->outcome = (SimOutcome)sqlite3_column_int(rows.row, 7);
        summary->updated = sqlite3_column_int64(rows.row, 8) / G_USEC_PER_SEC;
        g_ptr_array_add(list, summary);
    }
    return sql_finish(&rows, error) ? g_steal_pointer(&list) : NULL;
}

GPtrArray *runs_in_progress(Store *store, GError **error)
{
    return read_summaries(
        sql_query(store, SUMMARIES "WHERE NOT finished ORDER BY updated_us DESC", ""), error);
}

GPtrArray *runs_best(Store *store, const Sim *sim, const char *table, int limit, GError **error)
{
    return read_summaries(sql_query(store,
                                    SUMMARIES "WHERE game = ? AND score_table = ? AND finished = 1"
                                              " ORDER BY score DESC, ticks, id LIMIT ?",
                                    "ssi", sim->name, table, limit),
                          error);
}

GPtrArray *runs_latest(Store *store, const Sim *sim, int limit, GError **error)
{
    return read_summaries(
        sql_query(store, SUMMARIES "WHERE game = ? AND finished ORDER BY updated_us DESC LIMIT ?",
                  "si", sim->name, limit),
        error);
}

GPtrArray *runs_tables(Store *store, const Sim *sim, GError **error)
{
    return read_summaries(sql_query(store,
                                    SUMMARIES "WHERE id IN (SELECT max(id) FROM arcade_runs"
                                              " WHERE game = ? AND finished GROUP BY score_table)"
                                              " ORDER BY updated_us DESC",
                                    "s", sim->name),
                          error);
}

int runs_furthest_stage(Store *store, const Sim *sim, const char *table)
{
    SqlRows rows =
        sql_query(store, "SELECT max(stage) FROM arcade_runs WHERE game = ? AND score_table = ?",
                  "ss", sim->name, table);
    int stage = sql_next(&rows) ? sqlite3_column_int(rows.row, 0) : 0;
    sql_finish(&rows, NULL);
    return stage;
}
