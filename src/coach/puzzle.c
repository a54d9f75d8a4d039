#include "coach/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "coach/proof.h"

#define MISTAKE_CODE "mistake"

enum { FIELD_THEME, FIELD_FIGURE, FIELD_SETUP, FIELD_MOVES, FIELD_SOLUTION, FIELD_MISTAKE };
enum { CHANCE_STEPS = 10000, PROOF_NODES = 1500 };

Puzzle *puzzle_from_win(const Game *game, const WinningLine *win, int rating)
{
    Puzzle *puzzle = g_new(Puzzle, 1);
    *puzzle = (Puzzle){game_copy(game), win->line, tactics_for(game->rules)->theme_of(game, win),
                       rating, .chance = 1};
    return puzzle;
}

Puzzle *puzzle_from_mistake(const Review *review, size_t move)
{
    Verdict verdict = review_verdict(review, move);
    Puzzle *puzzle = g_new(Puzzle, 1);
    *puzzle = (Puzzle){review_position(review, move - 1), review->opinions[move - 1].line,
                       .mistake = verdict.played, .chance = verdict.before};
    return puzzle;
}

void puzzle_free(Puzzle *puzzle)
{
    if (!puzzle)
        return;
    game_free(puzzle->game);
    g_free(puzzle);
}

gint64 puzzle_key(const Puzzle *puzzle)
{
    return (gint64)game_position_key(puzzle->game);
}

char *puzzle_to_text(const Puzzle *puzzle)
{
    const Game *game = puzzle->game;
    g_autofree char *moves = history_format(game);
    g_autofree char *solution = line_format(game, &puzzle->solution, NOTATION_PLAIN);
    if (puzzle->theme)
        return g_strdup_printf("%s\t%d\t%s\t%s\t%s", puzzle->theme->code, puzzle->rating,
                               game->setup, moves, solution);
    char mistake[MOVE_TEXT_SIZE];
    game_format_move(game, puzzle->mistake, NOTATION_PLAIN, mistake);
    return g_strdup_printf(MISTAKE_CODE "\t%d\t%s\t%s\t%s\t%s",
                           (int)(puzzle->chance * CHANCE_STEPS), game->setup, moves, solution,
                           mistake);
}

Puzzle *puzzle_from_text(const Rules *rules, const char *text)
{
    g_auto(GStrv) fields = g_strsplit(text, "\t", -1);
    gint64 figure;
    if (g_strv_length(fields) <= FIELD_SOLUTION ||
        !g_ascii_string_to_signed(fields[FIELD_FIGURE], 10, 0, CHANCE_STEPS, &figure, NULL))
        return NULL;
    g_autoptr(Puzzle) puzzle = g_new0(Puzzle, 1);
    puzzle->game = history_parse(rules, fields[FIELD_SETUP], fields[FIELD_MOVES]);
    if (!puzzle->game || !line_parse(puzzle->game, fields[FIELD_SOLUTION], &puzzle->solution) ||
        puzzle->solution.length == 0)
        return NULL;

    if (strcmp(fields[FIELD_THEME], MISTAKE_CODE) == 0) {
        puzzle->chance = (double)figure / CHANCE_STEPS;
        if (!fields[FIELD_MISTAKE] ||
            game_parse_move(puzzle->game, fields[FIELD_MISTAKE], &puzzle->mistake))
            return NULL;
        return g_steal_pointer(&puzzle);
    }
    puzzle->chance = 1;
    puzzle->rating = (int)figure;
    for (const Theme *theme = tactics_for(rules)->themes; theme->code; theme++) {
        if (strcmp(theme->code, fields[FIELD_THEME]) == 0)
            puzzle->theme = theme;
    }
    return puzzle->theme ? g_steal_pointer(&puzzle) : NULL;
}

// A mistake is mended with one move; a win is played to its end.
static Answer accept(const Puzzle *puzzle, const Move *moves, size_t count, Line *rest)
{
    Line left = {0};
    if (puzzle->theme)
        line_append(&left, moves, count);
    *rest = left;
    return ANSWER_RIGHT;
}

bool puzzle_judge_at_once(const Puzzle *puzzle, const Game *after, Line *rest, Answer *answer)
{
    Move move = game_last_move(after);
    Result result = game_outcome(after).result;
    g_autoptr(Game) before = game_copy(after);
    game_undo(before);
    Line proof;
    if (move == line_first(rest)) {
        *answer = accept(puzzle, rest->moves + 1, rest->length - 1, rest);
    } else if (move == puzzle->mistake) {
        *answer = ANSWER_WRONG;
    } else if (result != RESULT_NONE) {
        Opinion end = opinion_of_result(result);
        *answer = result == result_win_for(game_side_to_move(before))
                      ? accept(puzzle, NULL, 0, rest)
                      : puzzle_judge(puzzle, after, &end, rest);
    } else if (puzzle->theme &&
               proof_find_with(before, move,
                               (ProofLimits){((int)rest->length + 1) / 2, 1, PROOF_NODES},
                               &proof)) {
        *answer = accept(puzzle, proof.moves + 1, proof.length - 1, rest);
    } else {
        return false;
    }
    return true;
}

Answer puzzle_judge(const Puzzle *puzzle, const Game *after, const Opinion *opinion, Line *rest)
{
    Side solver = game_side_to_move(puzzle->game);
    if (!puzzle->theme) {
        double lost = puzzle->chance - chance_for(solver, opinion->chance);
        return grade_of_loss(lost) == GRADE_GOOD ? accept(puzzle, NULL, 0, rest) : ANSWER_WRONG;
    }
    if (!score_is_forced_win(opinion->score, solver))
        return ANSWER_WRONG;
    if (abs(opinion->score.value) >= (int)rest->length)
        return ANSWER_SLOWER;
    // Where the engine's line stops short of the end, its word must do.
    g_autoptr(Game) end = line_play(after, &opinion->line);
    bool whole = game_outcome(end).result == result_win_for(solver);
    return accept(puzzle, opinion->line.moves, whole ? opinion->line.length : 0, rest);
}
