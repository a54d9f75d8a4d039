// The options that say where a board game starts, which several commands share.
#pragma once

#include "cli/cli.h"
#include "tabletop/game.h"

// Starts as {0}.
typedef struct {
    char *rule;
    char *size;
    char *opening;
    char *black;
    char *white;
    char *to_move;
    char *fen;
    char *handicap;
    char *moves;
} StartOptions;

void start_options_clear(StartOptions *start);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StartOptions, start_options_clear)

// `own` (may be NULL) and then these options, as a terminated array of GOptionEntry.
GArray *start_option_entries(StartOptions *start, const GOptionEntry *own);
// Whether the options that were given suit the game. If not, that is wrong usage.
bool start_check(Cli *cli, const Rules *rules, const StartOptions *start);
// cli_parse() with these options added to `own`, for a command whose first word names the game and
// which takes `extra_args` more. Returns the game's rules, or NULL after complaining.
const Rules *start_parse(Cli *cli, StartOptions *start, const GOptionEntry *own, int extra_args);
bool start_is_given(const StartOptions *start);
bool start_has_gomoku_options(const StartOptions *start);
// The position after the moves, or NULL after complaining.
Game *start_game(Cli *cli, const Rules *rules, const StartOptions *start);
// Calls `visit` for that position, or with "--fen -" for the one on each line of standard input.
void start_each_game(Cli *cli, const Rules *rules, const StartOptions *start,
                     void (*visit)(Cli *cli, Game *game, void *data), void *data);

// Plays a typed list of moves. Returns NULL, or a message about the first that cannot be played.
char *start_play_moves(Game *game, const char *text);
// The lines of a text file as people save it: any line ends, UTF-8 or UTF-16. Or NULL.
GStrv start_read_lines(Cli *cli, const char *path);
