// Plays many games between two engines, several at a time.
#pragma once

#include "cli/board/elo.h"
#include "cli/cli.h"
#include "players/match_driver.h"

typedef struct {
    const EngineSpec *engines[2];
    const char *names[2];
    GPtrArray *openings; // Of Game. Each is played twice, with the colours changed.
    int random_plies;    // Added to each opening.
    int games;
    int concurrency;
    TimeControl time;
    uint64_t seed;
    // Told of each game that ended. Returns whether to go on.
    bool (*on_game)(const Record *record, void *data);
    void *data;
} ContestPlan;

// Arrays are by engine; the rest is from the first engine's side. A game that an engine lost by a
// fault or on time says nothing of strength, so it counts only there.
typedef struct {
    int played;
    int wins;
    int losses;
    int draws;
    int forfeits[2];
    int time_losses[2];
    int repeats; // Games that were, move for move, an earlier one.
    Millis thinking_time[2];
    int timed_moves[2];
    Millis longest_move[2];
    Estimate estimate;
} ContestTally;

// Keeps `tally` up to date. Stops early on an interrupt, or if an engine cannot be started.
void contest_run(Cli *cli, const ContestPlan *plan, ContestTally *tally);
