// Xiangqi's attacks and defences, and the pieces worth marking.
#include "coach/xiangqi/parts.h"

static Game *pass_turn(const Game *game)
{
    XiangqiPosition position = *xiangqi_position(game);
    position.to_move = side_other(position.to_move);
    char fen[XIANGQI_FEN_SIZE];
    xiangqi_fen_format(&position, fen);
    return xiangqi_in_check(game) ? NULL : game_new(&xiangqi_rules, fen, NULL);
}

bool xiangqi_gives_check(const Game *game, Move move)
{
    XiangqiPosition after = *xiangqi_position(game);
    xiangqi_apply(&after, move);
    return xiangqi_checker(&after, after.to_move) != POINT_NONE;
}

static size_t attacks(const Game *game, bool loose, Move moves[RULES_MAX_MOVES])
{
    size_t legal = game_legal_moves(game, moves);
    size_t count = 0;
    for (size_t i = 0; i < legal; i++) {
        if (xiangqi_gives_check(game, moves[i]) != loose)
            moves[count++] = moves[i];
    }
    return count;
}

// The point of a piece of `side` that may capture on `to`, or POINT_NONE. A check makes nearly
// every move illegal for the moment, so then it is enough to reach the point.
static int find_captor(XiangqiPosition position, Side side, int to)
{
    position.to_move = side;
    bool in_check = xiangqi_checker(&position, side) != POINT_NONE;
    for (int from = 0; from < XIANGQI_POINTS; from++) {
        Piece piece = position.board[from];
        if (piece == PIECE_NONE || piece_side(piece) != side || from == to)
            continue;
        if (in_check && piece_kind(piece) != PIECE_GENERAL
                ? xiangqi_attacks(&position, from, to)
                : !xiangqi_refusal(&position, xiangqi_move(from, to)))
            return from;
    }
    return POINT_NONE;
}

// The attacker leaves its point, which matters to cannons on both sides.
static bool is_defended(XiangqiPosition position, int point, int attacker)
{
    Side owner = piece_side(position.board[point]);
    if (attacker != POINT_NONE)
        xiangqi_apply(&position, xiangqi_move(attacker, point));
    else
        position.board[point] = piece_of(side_other(owner), PIECE_ADVISOR);
    return find_captor(position, owner, point) != POINT_NONE;
}

static void survey(const Game *game, GArray *notes)
{
    const XiangqiPosition *position = xiangqi_position(game);
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        PieceKind kind = piece_kind(position->board[point]);
        if (kind == PIECE_NONE || kind == PIECE_GENERAL)
            continue;
        Side owner = piece_side(position->board[point]);
        int attacker = find_captor(*position, side_other(owner), point);
        bool defended = is_defended(*position, point, attacker);
        Note note = {defended ? NOTE_ATTACKED : NOTE_HANGING, point, owner};
        if (attacker == POINT_NONE) {
            // Soldiers stand alone for most of a game; marking them would hide the rest.
            if (defended || kind == PIECE_SOLDIER)
                continue;
            note.kind = NOTE_UNDEFENDED;
        }
        g_array_append_val(notes, note);
    }
}

const Tactics xiangqi_tactics = {
    .rules = &xiangqi_rules,
    .score_per_logit = 200,
    .pass_turn = pass_turn,
    .attacks = attacks,
    .defences = game_legal_moves,
    .name_win = xiangqi_name_win,
    .name_gain = xiangqi_name_gain,
    .survey = survey,
    .themes = xiangqi_themes,
    .theme_of = xiangqi_theme_of,
    .lesson = xiangqi_lesson,
};
