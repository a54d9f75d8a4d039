#include "coach/fact.h"

#include <stdlib.h>

#include "coach/proof.h"
#include "coach/tactics.h"

enum { PROOF_NODES = 1500, LONGEST_PROOF = 12, LONGEST_FINISH = 4 };

// Engines stop a line where the rest is in their table, or too plain to print.
static bool finish_line(const Game *game, Line *line)
{
    if (line_wins(game, line))
        return true;
    line->length -= line->length % 2;
    g_autoptr(Game) end = line_play(game, line);
    Line rest;
    if (!proof_find(end, (ProofLimits){LONGEST_FINISH, 1, PROOF_NODES}, &rest))
        return false;
    line_append(line, rest.moves, rest.length);
    return line_wins(game, line);
}

static WinningLine winning_line(const Game *game, const Opinion *opinion)
{
    WinningLine win = {.plies = abs(opinion->score.value)};
    if (!score_is_forced_win(opinion->score, game_side_to_move(game)))
        return win;
    ProofLimits limits = {MIN((win.plies + 1) / 2, LONGEST_PROOF), 0, PROOF_NODES};
    win.all_forcing = proof_find_with(game, line_first(&opinion->line), limits, &win.line);
    if (!win.all_forcing) {
        win.line = opinion->line;
        if (!finish_line(game, &win.line))
            win.line.length = 0;
    }
    return win;
}

Fact fact_find(const Game *game, const Opinion *opinion, bool as_reply)
{
    if (opinion->line.length == 0)
        return (Fact){0};
    const Tactics *tactics = tactics_for(game->rules);
    WinningLine win = winning_line(game, opinion);
    Fact fact = win.line.length > 0 ? tactics->name_win(game, &win) : (Fact){0};
    return fact.kind != FACT_NONE ? fact : tactics->name_gain(game, &opinion->line, as_reply);
}
