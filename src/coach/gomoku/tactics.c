// Gomoku's attacks and defences, and the points worth marking.
#include <stdlib.h>

#include "coach/gomoku/parts.h"
#include "coach/proof.h"

enum { SURVEY_PROOF_MOVES = 8, SURVEY_PROOF_NODES = 300, NEAR = 4 };

static bool can_judge(const Game *game)
{
    return gomoku_step(game).kind == GOMOKU_STEP_PLAY;
}

static Game *pass_turn(const Game *game)
{
    GomokuSetup setup = {.board = *gomoku_board(game),
                         .to_move = side_other(game_side_to_move(game))};
    g_autofree char *text = gomoku_setup_format(&setup);
    return can_judge(game) ? game_new(&gomoku_rules, text, NULL) : NULL;
}

static size_t as_moves(const int *points, size_t count, Move *moves)
{
    for (size_t i = 0; i < count; i++)
        moves[i] = gomoku_stone_move(points[i]);
    return count;
}

static size_t attacks(const Game *game, bool loose, Move moves[RULES_MAX_MOVES])
{
    const GomokuBoard *board = gomoku_board(game);
    Stone own = gomoku_mover(game);
    int points[GOMOKU_POINTS];
    if (shape_five_points(board, own, points) > 0)
        return loose ? 0 : as_moves(points, 1, moves);

    size_t candidates = shape_five_points(board, gomoku_waiter(game), points);
    bool must_block = candidates > 0;
    if (!must_block)
        candidates = shape_candidates(board, own, loose ? 2 : 3, points);
    size_t count = 0;
    for (size_t i = 0; i < candidates; i++) {
        Shape shape = shape_at(board, points[i], own);
        if (loose ? shape.fours == 0 && (shape.threes > 0 || must_block) : shape.fours > 0)
            moves[count++] = gomoku_stone_move(points[i]);
    }
    return count;
}

static int distance(int a, int b)
{
    return MAX(abs(gomoku_x(a) - gomoku_x(b)), abs(gomoku_y(a) - gomoku_y(b)));
}

// Those nearest the last stone come first: they are the likeliest to hold.
static size_t all_moves(const Game *game, Move moves[RULES_MAX_MOVES])
{
    size_t count = game_legal_moves(game, moves);
    int last = gomoku_move_point(game_last_move(game));
    size_t sorted = 0;
    for (int ring = 1; ring <= NEAR && last != POINT_NONE; ring++) {
        for (size_t i = sorted; i < count; i++) {
            Move move = moves[i];
            int point = gomoku_move_point(move);
            if (point != POINT_NONE && distance(point, last) == ring) {
                moves[i] = moves[sorted];
                moves[sorted++] = move;
            }
        }
    }
    return count;
}

static size_t defences(const Game *game, Move moves[RULES_MAX_MOVES])
{
    const GomokuBoard *board = gomoku_board(game);
    int points[GOMOKU_POINTS];
    if (shape_five_points(board, gomoku_mover(game), points) > 0)
        return as_moves(points, 1, moves);
    size_t fives = shape_five_points(board, gomoku_waiter(game), points);
    // In Caro a four can also be stopped by closing its far end.
    bool forbidden =
        fives > 0 && gomoku_mover(game) == STONE_BLACK && gomoku_foul_at(game, points[0]);
    if (fives == 0 || forbidden || board->rule == GOMOKU_CARO)
        return all_moves(game, moves);
    return as_moves(points, fives, moves);
}

static void survey_side(const Game *game, Note notes[GOMOKU_POINTS])
{
    int points[GOMOKU_POINTS];
    size_t count = shape_candidates(gomoku_board(game), gomoku_mover(game), 2, points);
    for (size_t i = 0; i < count; i++) {
        Shape shape = shape_at(gomoku_board(game), points[i], gomoku_mover(game));
        if (!shape.five && shape.fours == 0 && shape.threes == 0)
            continue;
        Line line;
        ProofLimits limits = {SURVEY_PROOF_MOVES, 0, SURVEY_PROOF_NODES};
        if (shape.threes > 1)
            limits = (ProofLimits){3, 1, 5 * GOMOKU_POINTS};
        bool wins = proof_find_with(game, gomoku_stone_move(points[i]), limits, &line);
        NoteKind kind = wins ? NOTE_WIN : shape.fours > 0 ? NOTE_FOUR : NOTE_THREE;
        Note *note = &notes[points[i]];
        if (note->point == POINT_NONE || kind > note->kind)
            *note = (Note){kind, points[i], game_side_to_move(game)};
    }
}

static void survey(const Game *game, GArray *notes)
{
    g_autoptr(Game) passed = pass_turn(game);
    if (!passed || game_outcome(game).result != RESULT_NONE)
        return;
    Note found[GOMOKU_POINTS];
    for (int point = 0; point < GOMOKU_POINTS; point++)
        found[point] = (Note){.point = POINT_NONE};
    survey_side(game, found);
    survey_side(passed, found);
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        if (found[point].point != POINT_NONE)
            g_array_append_val(notes, found[point]);
    }
}

const Tactics gomoku_tactics = {
    .rules = &gomoku_rules,
    .score_per_logit = 250,
    .can_judge = can_judge,
    .pass_turn = pass_turn,
    .attacks = attacks,
    .defences = defences,
    .name_win = gomoku_name_win,
    .name_gain = gomoku_name_gain,
    .survey = survey,
    .themes = gomoku_themes,
    .theme_of = gomoku_theme_of,
    .lesson = gomoku_lesson,
};
