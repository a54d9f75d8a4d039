// Xiangqi, as the shared screens see it.

#include <glib/gi18n.h>
#include <string.h>

#include "app/shell/widgets.h"
#include "app/table/new-game.h"
#include "app/table/table-page.h"
#include "xiangqi/xiangqi.h"

static const HelpTopic help[] = {
    {N_("The goal"), N_("Trap the other general. A side with no legal move loses, in check or not. "
                        "Red moves first.")},
    {N_("Making a move"),
     N_("Click a piece, then one of the marked points, or drag it there. Or use the arrow keys and "
        "Enter, or press Ctrl+L and type a move such as C2.5, 炮二平五 or h2e2.")},
    {N_("In the palace"),
     N_("The general 帥 將 steps along a line and the advisors 仕 士 along a diagonal, inside the "
        "palace. The two generals may never face each other on an open file.")},
    {N_("Chariot and cannon"),
     N_("The chariot 俥 車 goes any distance along a line. The cannon 炮 砲 moves the same way, "
        "but captures only by jumping over exactly one piece.")},
    {N_("Horse and elephant"),
     N_("The horse 傌 馬 takes one step along a line and one diagonally outward. The elephant 相 "
        "象 takes two diagonal steps and stays on its side of the river. A piece on the first step "
        "blocks either.")},
    {N_("Soldiers"), N_("A soldier 兵 卒 steps forward, and once across the river also sideways. "
                        "It never goes back.")},
    {N_("Repeating moves"), N_("A side that checks or chases for ever loses; you are warned first. "
                               "Other repetitions draw, as do sixty moves without a capture.")},
    {0},
};

static const ChoiceSetting handicap_setting = {
    "xiangqi", "handicap", XIANGQI_HANDICAP_NONE,
    (const char *const[]){"none", "horse", "two-horses", "chariot", NULL}};
static const char *const handicap_titles[] = {N_("Even game"), N_("Red gives a horse"),
                                              N_("Red gives two horses"),
                                              N_("Red gives a chariot")};

static const char *translated_piece_name(uint8_t piece)
{
    return _(piece_name(piece));
}

static void format_point(int point, char text[POINT_TEXT_SIZE])
{
    xiangqi_point_format(point, text);
}

static Move move_between(const Game *game, int from, int to)
{
    return xiangqi_move(from, to);
}

static MoveImpact impact(const Game *game)
{
    return xiangqi_in_check(game)                     ? MOVE_CHECKS
           : xiangqi_last_capture(game) != PIECE_NONE ? MOVE_CAPTURES
                                                      : MOVE_QUIET;
}

static void add_marks(const Game *game, MarkList *marks)
{
    if (xiangqi_in_check(game))
        marks_add(marks, MARK_RING,
                  xiangqi_general(xiangqi_position(game), game_side_to_move(game)), MARK_RED);
    Outcome ruling = game_outcome(game);
    if (ruling.result == RESULT_NONE)
        ruling = xiangqi_repetition_warning(game);
    if (ruling.result != RESULT_NONE && ruling.offender != POINT_NONE)
        marks_add(marks, MARK_RING, ruling.offender, MARK_AMBER);
}

static Advice advise(const Game *game)
{
    const char *check = xiangqi_in_check(game) ? _("Check!") : NULL;
    Outcome warning = xiangqi_repetition_warning(game);
    if (warning.result == RESULT_NONE)
        return (Advice){.text = g_strdup(check), .urgent = check != NULL};

    static const char *const consequences[] = {
        [RESULT_FIRST_WINS] = N_("If these moves repeat once more, Black loses."),
        [RESULT_SECOND_WINS] = N_("If these moves repeat once more, Red loses."),
        [RESULT_DRAW] = N_("If these moves repeat once more, the game is drawn."),
    };
    g_autofree char *why =
        warning.result == RESULT_DRAW ? NULL : board_game_explain(&xiangqi_game, game, warning);
    return (Advice){.text =
                        g_strconcat(check ? check : "", check ? "\n" : "",
                                    _(consequences[warning.result]), why ? "\n" : NULL, why, NULL),
                    .urgent = true};
}

static void add_setup_rows(AdwPreferencesGroup *group, Settings *settings)
{
    adw_preferences_group_add(
        group, row_for_choice(settings, &handicap_setting, _("Handicap"), handicap_titles));
}

static char *setup_from_settings(Settings *settings)
{
    return g_strdup(xiangqi_handicap_fen(settings_choice(settings, &handicap_setting)));
}

static char *describe_setup(const Game *game)
{
    for (XiangqiHandicap handicap = XIANGQI_HANDICAP_HORSE; handicap < XIANGQI_HANDICAP_COUNT;
         handicap++) {
        if (strcmp(game->setup, xiangqi_handicap_fen(handicap)) == 0)
            return g_strdup(_(handicap_titles[handicap]));
    }
    return g_strdup("");
}

static char *position_text(const Game *game)
{
    char fen[XIANGQI_FEN_SIZE];
    xiangqi_fen_format(xiangqi_position(game), fen);
    return g_strdup(fen);
}

static char *setup_from_diagram(const Game *model, const Diagram *diagram, Side to_move,
                                const char **fault, int *point)
{
    XiangqiPosition position = {.to_move = to_move, .move_number = 1};
    memcpy(position.board, diagram->pieces, sizeof position.board);
    const Reason *reason = xiangqi_position_fault(&position, point);
    if (reason) {
        *fault = _(reason->text);
        return NULL;
    }
    char fen[XIANGQI_FEN_SIZE];
    xiangqi_fen_format(&position, fen);
    return g_strdup(fen);
}

#define BLACK(kind) (PIECE_KIND_COUNT + (kind))

const BoardGame xiangqi_game = {
    .entry = {"xiangqi", N_("Xiangqi"), N_("Chinese chess"), help, table_open, table_draw_preview,
              table_describe_progress},
    .art = &xiangqi_art,
    .pieces_move = true,
    .settings = TABLE_SETTINGS("xiangqi"),
    .sample_moves = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5",
    .move_example = N_("Type a move, such as C2.5"),
    .position_text = position_text,
    .to_move = {N_("Red to move"), N_("Black to move")},
    .wins = {N_("Red wins"), N_("Black wins")},
    .emblems = {PIECE_GENERAL, BLACK(PIECE_GENERAL)},
    .palette_size = MAX_PALETTE,
    .palette = {PIECE_GENERAL, PIECE_ADVISOR, PIECE_ELEPHANT, PIECE_HORSE, PIECE_CHARIOT,
                PIECE_CANNON, PIECE_SOLDIER, BLACK(PIECE_GENERAL), BLACK(PIECE_ADVISOR),
                BLACK(PIECE_ELEPHANT), BLACK(PIECE_HORSE), BLACK(PIECE_CHARIOT),
                BLACK(PIECE_CANNON), BLACK(PIECE_SOLDIER)},
    .piece_name = translated_piece_name,
    .piece_side = piece_side,
    .format_point = format_point,
    .move_between = move_between,
    .impact = impact,
    .add_marks = add_marks,
    .advise = advise,
    .add_setup_rows = add_setup_rows,
    .setup_from_settings = setup_from_settings,
    .describe_setup = describe_setup,
    .setup_from_diagram = setup_from_diagram,
};
