// Names what a line of Xiangqi achieves.
#include <glib/gi18n.h>

#include "coach/xiangqi/parts.h"

// Captures further into the line than this are too uncertain to state.
enum { GAIN_HORIZON = 12, MINOR_PIECE = 4 };

// In soldiers. A horse for a cannon is no gain worth a sentence.
static const int worths[PIECE_KIND_COUNT] = {
    [PIECE_SOLDIER] = 1,         [PIECE_ADVISOR] = 2,          [PIECE_ELEPHANT] = 2,
    [PIECE_HORSE] = MINOR_PIECE, [PIECE_CANNON] = MINOR_PIECE, [PIECE_CHARIOT] = 9,
};

Fact xiangqi_name_win(const Game *game, const WinningLine *win)
{
    g_autoptr(Game) end = line_play(game, &win->line);
    const Reason *ending = game_outcome(end).reason;
    bool mate = ending == &xiangqi_checkmate || ending == &xiangqi_stalemate;
    // An unproven line shorter than the engine's count has a weak defence in it.
    bool counted = win->all_forcing || (int)win->line.length == win->plies;
    return (Fact){mate && counted ? FACT_MATE : FACT_NONE, .line = win->line};
}

// Like pieces cancel out.
static void count_capture(Fact *fact, Piece captured, Side gainer)
{
    PieceKind kind = piece_kind(captured);
    if (kind == PIECE_NONE)
        return;
    bool won = piece_side(captured) != gainer;
    uint8_t *own = won ? fact->won : fact->given;
    uint8_t *other = won ? fact->given : fact->won;
    if (other[kind] > 0)
        other[kind]--;
    else
        own[kind]++;
    fact->worth += won ? worths[kind] : -worths[kind];
}

static bool can_take_back(const Game *game)
{
    int to = xiangqi_move_to(game_last_move(game));
    for (int from = 0; from < XIANGQI_POINTS; from++) {
        if (!game_check(game, xiangqi_move(from, to)))
            return true;
    }
    return false;
}

// Whether no exchange is under way once `played` moves of the line have led to `there`.
static bool is_settled(const Game *there, const Line *line, size_t played)
{
    if (played == line->length)
        return xiangqi_last_capture(there) == PIECE_NONE || !can_take_back(there);
    return !xiangqi_in_check(there) &&
           xiangqi_position(there)->board[xiangqi_move_to(line->moves[played])] == PIECE_NONE;
}

// The earliest settled point at which the gainer is as far up as at the last one.
static Fact material_gain(const Game *game, const Line *line, bool as_reply)
{
    Side gainer = game_side_to_move(game);
    Fact running = {FACT_MATERIAL, .line = *line};
    if (as_reply)
        count_capture(&running, xiangqi_last_capture(game), gainer);
    Fact settled = {0};
    g_autoptr(Game) there = game_copy(game);
    for (size_t played = 1; played <= MIN(line->length, GAIN_HORIZON); played++) {
        game_play(there, line->moves[played - 1]);
        count_capture(&running, xiangqi_last_capture(there), gainer);
        running.line.length = played;
        // A line may stop in mid-fight, so its last move adds nothing to a gain already made.
        if (played == line->length && settled.worth > 0 && running.worth > settled.worth)
            break;
        // Once a piece is won, a soldier more or less later on would only blur the sentence.
        int blur = settled.worth >= MINOR_PIECE - 1 ? MINOR_PIECE / 2 : 0;
        if (is_settled(there, line, played) && ABS(running.worth - settled.worth) > blur)
            settled = running;
    }
    return settled.worth > 0 ? settled : (Fact){0};
}

Fact xiangqi_name_gain(const Game *game, const Line *line, bool as_reply)
{
    Fact fact = material_gain(game, line, as_reply);
    if (fact.kind == FACT_NONE && xiangqi_gives_check(game, line->moves[0]))
        return (Fact){FACT_CHECK, .line = {1, {line->moves[0]}}};
    return fact;
}

enum { CHARIOT, HORSE, CANNON, SOLDIER, TWO_CANNONS, HORSE_CANNON, DOUBLE_CHECK, SACRIFICE, QUIET };

const Theme xiangqi_themes[] = {
    [CHARIOT] = {"chariot", N_("Chariot mate")},
    [HORSE] = {"horse", N_("Horse mate")},
    [CANNON] = {"cannon", N_("Cannon mate")},
    [SOLDIER] = {"soldier", N_("Soldier mate")},
    [TWO_CANNONS] = {"double-cannon", N_("Double cannons")},
    [HORSE_CANNON] = {"horse-cannon", N_("Cannon behind the horse")},
    [DOUBLE_CHECK] = {"double-check", N_("Double check")},
    [SACRIFICE] = {"sacrifice", N_("Sacrifice")},
    [QUIET] = {"quiet-move", N_("Quiet move")},
    {0},
};

static Piece screen_between(const XiangqiPosition *position, int cannon, int general)
{
    int step = xiangqi_file(cannon) == xiangqi_file(general) ? XIANGQI_FILES : 1;
    int point = MIN(cannon, general) + step;
    while (position->board[point] == PIECE_NONE)
        point += step;
    return position->board[point];
}

static int mating_pattern(const XiangqiPosition *mate, Side winner)
{
    int general = xiangqi_general(mate, side_other(winner));
    int checker = POINT_NONE;
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        Piece piece = mate->board[point];
        if (piece == PIECE_NONE || piece_side(piece) != winner ||
            !xiangqi_attacks(mate, point, general))
            continue;
        if (checker != POINT_NONE)
            return DOUBLE_CHECK;
        checker = point;
    }
    if (checker == POINT_NONE)
        return QUIET;
    PieceKind kind = piece_kind(mate->board[checker]);
    if (kind != PIECE_CANNON)
        return kind == PIECE_HORSE ? HORSE : kind == PIECE_SOLDIER ? SOLDIER : CHARIOT;
    Piece screen = screen_between(mate, checker, general);
    return screen == piece_of(winner, PIECE_CANNON)  ? TWO_CANNONS
           : screen == piece_of(winner, PIECE_HORSE) ? HORSE_CANNON
                                                     : CANNON;
}

const Theme *xiangqi_theme_of(const Game *game, const WinningLine *win)
{
    if (!win->all_forcing)
        return &xiangqi_themes[QUIET];
    g_autoptr(Game) there = game_copy(game);
    Fact tally = {0};
    for (size_t i = 0; i < win->line.length; i++) {
        game_play(there, win->line.moves[i]);
        count_capture(&tally, xiangqi_last_capture(there), game_side_to_move(game));
        if (tally.worth <= -MINOR_PIECE / 2)
            return &xiangqi_themes[SACRIFICE];
    }
    return &xiangqi_themes[mating_pattern(xiangqi_position(there), game_side_to_move(game))];
}
