// Gomoku, as the shared screens see it.

#include <glib/gi18n.h>
#include <string.h>

#include "app/gomoku/options.h"
#include "app/table/new-game.h"
#include "app/table/table-page.h"
#include "gomoku/gomoku.h"

enum { MAX_FOULS_EXPLAINED = 2 };

static const HelpTopic help[] = {
    {N_("The goal"), N_("Black and White take turns to put a stone on a crossing. The first to "
                        "make five in a row, across, down or diagonally, wins.")},
    {N_("Making a move"), N_("Click a crossing. Or move the marker with the arrow keys and press "
                             "Enter, or press Ctrl+L and type a point such as h8.")},
    {N_("Threats"),
     N_("Four in a row must be blocked at once. So must three with both ends open, or it becomes a "
        "four that cannot be stopped. To win, make two such threats with one stone.")},
    {N_("Renju"),
     N_("To make up for moving first, Black may not make two open threes, two fours, or six in a "
        "row with one stone. Such points are marked with a red cross. White has no limits.")},
    {0},
};

static const char *stone_name(uint8_t stone)
{
    return stone == STONE_BLACK ? _("black stone") : _("white stone");
}

static Side stone_side(uint8_t stone)
{
    return stone == STONE_BLACK ? SIDE_FIRST : SIDE_SECOND;
}

static Move move_between(const Game *game, int from, int to)
{
    return gomoku_move(
        gomoku_step(game).kind == GOMOKU_STEP_OFFER ? GOMOKU_MOVE_OFFER : GOMOKU_MOVE_STONE, to);
}

// In a tournament a foul loses. At this table it is explained, and not played.
static const Reason *veto(const Game *game, Move move)
{
    int point = gomoku_move_point(move);
    return point != POINT_NONE && game_side_to_move(game) == SIDE_FIRST
               ? gomoku_foul_at(game, point)
               : NULL;
}

static size_t find_fouls(const Game *game, int points[GOMOKU_POINTS])
{
    const GomokuBoard *board = gomoku_board(game);
    size_t count = 0;
    if (board->rule != GOMOKU_RENJU || game_outcome(game).result != RESULT_NONE)
        return 0;
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        if (gomoku_on_board(board->size, gomoku_x(point), gomoku_y(point)) &&
            gomoku_foul_at(game, point))
            points[count++] = point;
    }
    return count;
}

static void add_marks(const Game *game, MarkList *marks)
{
    int points[GOMOKU_POINTS];
    for (size_t i = gomoku_winning_line(game, points); i-- > 0;)
        marks_add(marks, MARK_RING, points[i], MARK_RED);
    for (size_t i = find_fouls(game, points); i-- > 0;)
        marks_add(marks, MARK_CROSS, points[i], MARK_RED);

    GomokuStep step = gomoku_step(game);
    for (int i = 0; i < step.offer_count; i++)
        marks_add(marks, MARK_GHOST, step.offers[i], 0)->piece = STONE_BLACK;
    int size = gomoku_board(game)->size;
    for (int y = -step.reach; step.kind == GOMOKU_STEP_PLACE && y <= step.reach; y++) {
        for (int x = -step.reach; x <= step.reach; x++) {
            int point = gomoku_point(size / 2 + x, size / 2 + y);
            if (!game_check(game, gomoku_stone_move(point)))
                marks_add(marks, MARK_DOT, point, MARK_GREEN)->faint = true;
        }
    }
}

static void add_choice(Advice *advice, GomokuMoveKind kind, int value, const char *label)
{
    Choice *choice = &advice->choices[advice->choice_count++];
    choice->move = gomoku_move(kind, value);
    g_strlcpy(choice->label, label, sizeof choice->label);
}

static Advice guide_opening(const GomokuStep *step)
{
    Advice advice = {.text = g_strdup(_(step->guidance))};
    if (step->kind == GOMOKU_STEP_CHOOSE || step->kind == GOMOKU_STEP_CHOOSE_OR_ADD) {
        add_choice(&advice, GOMOKU_MOVE_TAKE_BLACK, 0, _("Take Black"));
        add_choice(&advice, GOMOKU_MOVE_TAKE_WHITE, 0, _("Take White"));
    }
    if (step->kind == GOMOKU_STEP_CHOOSE_OR_ADD)
        add_choice(&advice, GOMOKU_MOVE_ADD_TWO, 0, _("Add Two Stones"));
    for (int count = 1; step->kind == GOMOKU_STEP_DECLARE && count <= GOMOKU_MAX_OFFERS; count++)
        add_choice(&advice, GOMOKU_MOVE_DECLARE, count, (char[]){(char)('0' + count), '\0'});
    return advice;
}

static char *explain_fouls(const Game *game)
{
    int points[GOMOKU_POINTS];
    size_t count = game_side_to_move(game) == SIDE_FIRST ? find_fouls(game, points) : 0;
    if (count == 0)
        return NULL;
    GString *text = g_string_new("");
    for (size_t i = 0; i < MIN(count, MAX_FOULS_EXPLAINED); i++) {
        char name[GOMOKU_POINT_TEXT_SIZE];
        gomoku_point_format(points[i], name);
        g_string_append_printf(text, "%s× %s  %s", i > 0 ? "\n" : "", name,
                               _(gomoku_foul_at(game, points[i])->text));
    }
    return g_string_free(text, FALSE);
}

static Advice advise(const Game *game)
{
    GomokuStep step = gomoku_step(game);
    if (step.kind != GOMOKU_STEP_PLAY)
        return guide_opening(&step);
    if (gomoku_must_pass(game)) {
        Advice advice = {.text = g_strdup(_("Every empty point is forbidden for Black.")),
                         .urgent = true};
        add_choice(&advice, GOMOKU_MOVE_PASS, 0, _("Pass"));
        return advice;
    }
    if (gomoku_move_kind(game_last_move(game)) == GOMOKU_MOVE_PASS) {
        Advice advice = {.text =
                             g_strdup(_("The other side passed. A second pass draws the game."))};
        add_choice(&advice, GOMOKU_MOVE_PASS, 0, _("Pass"));
        return advice;
    }
    return (Advice){.text = explain_fouls(game)};
}

static char *setup_from_diagram(const Game *model, const Diagram *diagram, Side to_move,
                                const char **fault, int *point)
{
    GomokuSetup setup = {
        .board = *gomoku_board(model), .opening = GOMOKU_OPENING_FREE, .to_move = to_move};
    memcpy(setup.board.stones, diagram->pieces, sizeof setup.board.stones);
    for (int at = 0; at < GOMOKU_POINTS; at++) {
        int line[GOMOKU_MAX_SIZE];
        if (setup.board.stones[at] && gomoku_board_line(&setup.board, at, line) > 0) {
            *fault = _("There are five in a row already.");
            *point = at;
            return NULL;
        }
    }
    return gomoku_setup_format(&setup);
}

const BoardGame gomoku_game = {
    .entry = {"gomoku", N_("Gomoku"), N_("Five in a row"), help, table_open, table_draw_preview,
              table_describe_progress},
    .art = &gomoku_art,
    .settings = TABLE_SETTINGS("gomoku"),
    .sample_moves = "h8 i9 i7 g9 h9 h10 j8 k9 h6 h7 g8 i8 j7 f8 e7 j10 k11 i10 g10 f11 g5 f4 j6",
    .move_example = N_("Type a move, such as h8"),
    .to_move = {N_("Black to move"), N_("White to move")},
    .wins = {N_("Black wins"), N_("White wins")},
    .emblems = {STONE_BLACK, STONE_WHITE},
    .palette_size = 2,
    .palette = {STONE_BLACK, STONE_WHITE},
    .piece_name = stone_name,
    .piece_side = stone_side,
    .format_point = gomoku_point_format,
    .move_between = move_between,
    .veto = veto,
    .add_marks = add_marks,
    .advise = advise,
    .add_setup_rows = gomoku_add_setup_rows,
    .setup_from_settings = gomoku_setup_from_settings,
    .draw_opener = gomoku_draw_opener,
    .describe_setup = gomoku_describe_setup,
    .setup_from_diagram = setup_from_diagram,
};
