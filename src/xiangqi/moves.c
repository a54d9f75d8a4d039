#include "xiangqi/moves.h"

#include <stdlib.h>
#include <string.h>

#include "tabletop/game.h"

const Reason xiangqi_off_board = {"off-board", TRANSLATABLE("That point is not on the board.")};
const Reason xiangqi_leaves_check = {"leaves-check",
                                     TRANSLATABLE("The general would be in check.")};
const Reason xiangqi_generals_face = {"generals-face",
                                      TRANSLATABLE("The generals would face each other.")};

static const Reason no_piece = {"no-piece", TRANSLATABLE("There is no piece on that point.")};
static const Reason not_yours = {"not-your-piece",
                                 TRANSLATABLE("That piece belongs to the other side.")};
static const Reason own_piece = {"own-piece",
                                 TRANSLATABLE("One of your own pieces stands on that point.")};
static const Reason general_step = {"general-step",
                                    TRANSLATABLE("The general moves one point along a line.")};
static const Reason general_palace = {"general-leaves-palace",
                                      TRANSLATABLE("The general cannot leave the palace.")};
static const Reason advisor_step = {"advisor-step",
                                    TRANSLATABLE("An advisor moves one point diagonally.")};
static const Reason advisor_palace = {"advisor-leaves-palace",
                                      TRANSLATABLE("An advisor cannot leave the palace.")};
static const Reason elephant_step = {"elephant-step",
                                     TRANSLATABLE("An elephant moves two points diagonally.")};
static const Reason elephant_river = {"elephant-crosses-river",
                                      TRANSLATABLE("An elephant cannot cross the river.")};
static const Reason elephant_eye = {"elephant-eye-blocked",
                                    TRANSLATABLE("The elephant’s eye is blocked.")};
static const Reason horse_step = {
    "horse-step", TRANSLATABLE("A horse moves one point along a line, then one diagonally.")};
static const Reason horse_leg = {"horse-leg-blocked", TRANSLATABLE("The horse’s leg is blocked.")};
static const Reason straight_only = {
    "not-straight", TRANSLATABLE("Chariots and cannons move along a rank or a file.")};
static const Reason path_blocked = {"path-blocked", TRANSLATABLE("Another piece is in the way.")};
static const Reason cannon_screen = {
    "cannon-needs-screen", TRANSLATABLE("The cannon needs exactly one screen to capture.")};
static const Reason soldier_step = {"soldier-step",
                                    TRANSLATABLE("A soldier moves one point along a line.")};
static const Reason soldier_back = {"soldier-retreats",
                                    TRANSLATABLE("A soldier never moves backward.")};
static const Reason soldier_river = {
    "soldier-before-river",
    TRANSLATABLE("A soldier moves sideways only after crossing the river.")};

// `from` and `to` differ, and share a rank or a file.
static int pieces_between(const XiangqiPosition *position, int from, int to)
{
    int step = (xiangqi_rank(from) == xiangqi_rank(to) ? 1 : XIANGQI_FILES) * (to > from ? 1 : -1);
    int count = 0;
    for (int point = from + step; point != to; point += step)
        count += position->board[point] != PIECE_NONE;
    return count;
}

// Why the piece on `from` cannot go to `to` by its own way of moving.
static const Reason *movement_fault(const XiangqiPosition *position, int from, int to,
                                    bool captures)
{
    Side side = piece_side(position->board[from]);
    PieceKind kind = piece_kind(position->board[from]);
    int dx = xiangqi_file(to) - xiangqi_file(from);
    int dy = xiangqi_rank(to) - xiangqi_rank(from);
    // Halving rounds towards `from`, which gives both the elephant's eye and the horse's leg.
    bool blocked = position->board[from + xiangqi_point(dx / 2, dy / 2)] != PIECE_NONE;
    switch (kind) {
    case PIECE_GENERAL:
        if (abs(dx) + abs(dy) != 1)
            return &general_step;
        return xiangqi_in_palace(side, to) ? NULL : &general_palace;
    case PIECE_ADVISOR:
        if (abs(dx * dy) != 1)
            return &advisor_step;
        return xiangqi_in_palace(side, to) ? NULL : &advisor_palace;
    case PIECE_ELEPHANT:
        if (abs(dx) != 2 || abs(dy) != 2)
            return &elephant_step;
        return xiangqi_across_river(side, to) ? &elephant_river : blocked ? &elephant_eye : NULL;
    case PIECE_HORSE:
        return abs(dx * dy) != 2 ? &horse_step : blocked ? &horse_leg : NULL;
    case PIECE_SOLDIER:
        if (abs(dx) + abs(dy) != 1)
            return &soldier_step;
        if (dy == (side == SIDE_FIRST ? -1 : 1))
            return &soldier_back;
        return dx != 0 && !xiangqi_across_river(side, from) ? &soldier_river : NULL;
    default:
        if ((dx == 0) == (dy == 0))
            return &straight_only;
        if (kind == PIECE_CANNON && captures)
            return pieces_between(position, from, to) == 1 ? NULL : &cannon_screen;
        return pieces_between(position, from, to) == 0 ? NULL : &path_blocked;
    }
}

static bool belongs_to(Piece piece, Side side)
{
    return piece != PIECE_NONE && piece_side(piece) == side;
}

int xiangqi_general(const XiangqiPosition *position, Side side)
{
    const Piece *found = memchr(position->board, piece_of(side, PIECE_GENERAL), XIANGQI_POINTS);
    return found ? (int)(found - position->board) : POINT_NONE;
}

bool xiangqi_attacks(const XiangqiPosition *position, int from, int to)
{
    return position->board[from] != PIECE_NONE && !movement_fault(position, from, to, true);
}

typedef struct {
    int8_t files, ranks;
} Leap;

static const Leap straight[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const Leap diagonal[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
static const Leap elephant[] = {{2, 2}, {-2, 2}, {2, -2}, {-2, -2}};
static const Leap horse[] = {{1, 2}, {-1, 2}, {1, -2}, {-1, -2},
                             {2, 1}, {-2, 1}, {2, -1}, {-2, -1}};

// Where a piece of this kind might go on an empty board, without palace or river.
static size_t reach(PieceKind kind, int from, int points[XIANGQI_MAX_PIECE_MOVES])
{
    const Leap *leaps = kind == PIECE_ADVISOR    ? diagonal
                        : kind == PIECE_ELEPHANT ? elephant
                        : kind == PIECE_HORSE    ? horse
                                                 : straight;
    size_t leap_count = kind == PIECE_HORSE ? COUNT_OF(horse) : COUNT_OF(straight);
    int range = kind == PIECE_CHARIOT || kind == PIECE_CANNON ? XIANGQI_RANKS : 1;
    size_t count = 0;
    for (size_t i = 0; i < leap_count; i++) {
        for (int times = 1; times <= range; times++) {
            int file = xiangqi_file(from) + times * leaps[i].files;
            int rank = xiangqi_rank(from) + times * leaps[i].ranks;
            if (!xiangqi_on_board(file, rank))
                break;
            points[count++] = xiangqi_point(file, rank);
        }
    }
    return count;
}

int xiangqi_checker(const XiangqiPosition *position, Side side)
{
    int general = xiangqi_general(position, side);
    if (general == POINT_NONE)
        return POINT_NONE;
    Side enemy = side_other(side);
    int other = xiangqi_general(position, enemy);
    if (other != POINT_NONE && xiangqi_file(other) == xiangqi_file(general) &&
        pieces_between(position, other, general) == 0)
        return other;

    // Every check comes along a line or from a horse's move away.
    int points[2 * XIANGQI_MAX_PIECE_MOVES];
    size_t count = reach(PIECE_CHARIOT, general, points);
    count += reach(PIECE_HORSE, general, points + count);
    for (size_t i = 0; i < count; i++) {
        if (belongs_to(position->board[points[i]], enemy) &&
            xiangqi_attacks(position, points[i], general))
            return points[i];
    }
    return POINT_NONE;
}

const Reason *xiangqi_refusal(const XiangqiPosition *position, Move move)
{
    int from = xiangqi_move_from(move);
    int to = xiangqi_move_to(move);
    if (from >= XIANGQI_POINTS || to >= XIANGQI_POINTS)
        return &xiangqi_off_board;
    if (position->board[from] == PIECE_NONE)
        return &no_piece;
    if (!belongs_to(position->board[from], position->to_move))
        return &not_yours;
    if (belongs_to(position->board[to], position->to_move))
        return &own_piece;
    const Reason *fault = movement_fault(position, from, to, position->board[to] != PIECE_NONE);
    if (fault)
        return fault;

    XiangqiPosition after = *position;
    xiangqi_apply(&after, move);
    int checker = xiangqi_checker(&after, position->to_move);
    if (checker == POINT_NONE)
        return NULL;
    return piece_kind(after.board[checker]) == PIECE_GENERAL ? &xiangqi_generals_face
                                                             : &xiangqi_leaves_check;
}

size_t xiangqi_piece_moves(const XiangqiPosition *position, int from,
                           Move moves[XIANGQI_MAX_PIECE_MOVES])
{
    if (!belongs_to(position->board[from], position->to_move))
        return 0;
    int points[XIANGQI_MAX_PIECE_MOVES];
    size_t candidates = reach(piece_kind(position->board[from]), from, points);
    size_t count = 0;
    for (size_t i = 0; i < candidates; i++) {
        Move move = xiangqi_move(from, points[i]);
        if (!xiangqi_refusal(position, move))
            moves[count++] = move;
    }
    return count;
}

size_t xiangqi_legal_moves(const XiangqiPosition *position, Move moves[RULES_MAX_MOVES])
{
    size_t count = 0;
    // The second bound matters only to a board that an editor has crowded with chariots.
    for (int from = 0; from < XIANGQI_POINTS && count + XIANGQI_MAX_PIECE_MOVES <= RULES_MAX_MOVES;
         from++)
        count += xiangqi_piece_moves(position, from, moves + count);
    return count;
}

bool xiangqi_can_move(const XiangqiPosition *position)
{
    Move moves[XIANGQI_MAX_PIECE_MOVES];
    for (int from = 0; from < XIANGQI_POINTS; from++) {
        if (xiangqi_piece_moves(position, from, moves) > 0)
            return true;
    }
    return false;
}

Piece xiangqi_apply(XiangqiPosition *position, Move move)
{
    Piece captured = position->board[xiangqi_move_to(move)];
    position->board[xiangqi_move_to(move)] = position->board[xiangqi_move_from(move)];
    position->board[xiangqi_move_from(move)] = PIECE_NONE;
    position->quiet_plies = captured == PIECE_NONE ? position->quiet_plies + 1 : 0;
    position->move_number += position->to_move == SIDE_SECOND;
    position->to_move = side_other(position->to_move);
    return captured;
}
