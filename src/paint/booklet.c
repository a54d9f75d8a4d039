#include "paint/booklet.h"

#include <pango/pangocairo.h>
#include <string.h>

#include "paint/marks.h"

enum {
    MARGIN = 48,
    GUTTER = 24,
    COLUMN_WIDTH = (BOOKLET_WIDTH - 2 * MARGIN - GUTTER) / 2,
    PLIES_BETWEEN_DIAGRAMS = 20,
    // Diagrams are laid out large and scaled down, since a small layout leaves out its labels.
    DIAGRAM_ZOOM = 3,
};

typedef enum { TEXT_TITLE, TEXT_DETAIL, TEXT_COMMENT, TEXT_MOVES } TextStyle;

static const struct {
    const char *font;
    Rgb colour;
} styles[] = {
    [TEXT_TITLE] = {"Serif Bold 15px", 0xA3301E},
    [TEXT_DETAIL] = {"Serif 9px", 0x555555},
    [TEXT_COMMENT] = {"Serif 9px", 0x333333},
    [TEXT_MOVES] = {"Serif Bold 9.5px", 0x111111},
};

typedef struct {
    cairo_t *cr;
    int column;
    double y;
} Flow;

void booklet_paint_position(cairo_t *cr, const Game *game, BoardStyle style, double width,
                            double height)
{
    Diagram diagram = diagram_of_game(game);
    BoardLayout layout = layout_fit(&diagram, style, width, height);
    g_autofree MarkList *marks = g_new0(MarkList, 1);
    (diagram.art == &gomoku_art ? marks_add_move_numbers : marks_add_last_move)(marks, game);
    diagram_paint(cr, &diagram, &layout);
    marks_paint(cr, marks, &layout);
}

// Moves on to the next column or page if need be, and returns the left edge.
static double make_room(Flow *flow, double height)
{
    if (flow->y + height > BOOKLET_HEIGHT - MARGIN) {
        if (flow->column == 1)
            cairo_show_page(flow->cr);
        flow->column = 1 - flow->column;
        flow->y = MARGIN;
    }
    return MARGIN + flow->column * (COLUMN_WIDTH + GUTTER);
}

// Chinese may break between any two characters, which would cut a move in two.
static void break_only_at_spaces(PangoLayout *layout)
{
    const char *text = pango_layout_get_text(layout);
    PangoAttrList *attributes = pango_attr_list_new();
    for (const char *word = text; *word; word += strspn(word, " ")) {
        PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
        whole->start_index = (guint)(word - text);
        word += strcspn(word, " ");
        whole->end_index = (guint)(word - text);
        pango_attr_list_insert(attributes, whole);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

static void add_text(Flow *flow, const char *text, TextStyle style)
{
    if (!text || !*text)
        return;
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(flow->cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(styles[style].font);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, COLUMN_WIDTH * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text, -1);
    if (style == TEXT_MOVES)
        break_only_at_spaces(layout);
    double size = (double)pango_font_description_get_size(font) / PANGO_SCALE;
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        double x = make_room(flow, size * 1.5);
        ink_set(flow->cr, styles[style].colour, 1);
        cairo_move_to(flow->cr, x, flow->y + size * 1.1);
        pango_cairo_show_layout_line(flow->cr, line->data);
        flow->y += size * 1.5;
    }
    flow->y += 4;
}

static void add_diagram(Flow *flow, const Game *game, BoardStyle style)
{
    double height = COLUMN_WIDTH * (game->rules == gomoku_art.rules ? 1 : 1.1);
    double x = make_room(flow, height);
    cairo_save(flow->cr);
    cairo_translate(flow->cr, x, flow->y);
    cairo_scale(flow->cr, 1.0 / DIAGRAM_ZOOM, 1.0 / DIAGRAM_ZOOM);
    booklet_paint_position(flow->cr, game, style, COLUMN_WIDTH * DIAGRAM_ZOOM,
                           height * DIAGRAM_ZOOM);
    cairo_restore(flow->cr);
    flow->y += height + 8;
}

static void add_heading(Flow *flow, const Record *record)
{
    static const char *const details[] = {"Event", "Site", "Round", "Date"};
    const char *first = record_player(record, SIDE_FIRST);
    const char *second = record_player(record, SIDE_SECOND);
    g_autofree char *players =
        g_strdup_printf("%s – %s", first ? first : "?", second ? second : "?");
    add_text(flow, first || second ? players : NULL, TEXT_TITLE);
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        add_text(flow, record_tag(record, details[i]), TEXT_DETAIL);
    add_text(flow, record->root->comment, TEXT_COMMENT);
}

static void flush_moves(Flow *flow, GString *moves)
{
    add_text(flow, moves->str, TEXT_MOVES);
    g_string_truncate(moves, 0);
}

void booklet_paint_game(cairo_t *cr, const Record *record, Game *game,
                        const PictureOptions *options)
{
    Flow flow = {.cr = cr, .y = MARGIN};
    add_heading(&flow, record);
    if (*record->setup && record->rules != gomoku_art.rules && record->root->child)
        add_diagram(&flow, game, options->style);

    g_autoptr(GString) moves = g_string_new("");
    unsigned number = 0;
    for (const RecordNode *node = record->root->child; node && !game_check(game, node->move);
         node = node->child) {
        char text[MOVE_TEXT_SIZE];
        game_format_move(game, node->move, options->notation, text);
        bool opens_pair = game_side_to_move(game) == SIDE_FIRST;
        number += opens_pair || number == 0;
        if (opens_pair || moves->len == 0)
            g_string_append_printf(moves, opens_pair ? "%u.\u00A0" : "%u…\u00A0", number);
        g_string_append_printf(moves, "%s  ", text);
        game_play(game, node->move);

        bool diagram_due = node->ply % PLIES_BETWEEN_DIAGRAMS == 0 && node->child;
        if (node->comment || diagram_due)
            flush_moves(&flow, moves);
        add_text(&flow, node->comment, TEXT_COMMENT);
        if (diagram_due)
            add_diagram(&flow, game, options->style);
    }
    if (record->result != RESULT_NONE)
        g_string_append(moves, result_text(record->result));
    flush_moves(&flow, moves);
    add_diagram(&flow, game, options->style);
    cairo_show_page(cr);
}
