#include "paint/marks.h"

#include <glib.h>
#include <math.h>
#include <string.h>

Mark *marks_add(MarkList *list, MarkKind kind, int point, Rgb colour)
{
    list->count = MIN(list->count + 1, MAX_MARKS);
    Mark *mark = &list->marks[list->count - 1];
    *mark = (Mark){.kind = kind, .point = point, .colour = colour, .from = point};
    return mark;
}

void marks_add_move(MarkList *list, const BoardArt *art, Move move, Rgb colour, const char *text,
                    bool faint)
{
    MovePath path = art->move_path(move);
    if (move == MOVE_NONE || path.to == POINT_NONE)
        return;
    Mark *mark =
        marks_add(list, path.from == POINT_NONE ? MARK_BADGE : MARK_ARROW, path.to, colour);
    if (path.from != POINT_NONE)
        mark->from = path.from;
    mark->faint = faint;
    g_strlcpy(mark->text, text, sizeof mark->text);
}

void marks_add_last_move(MarkList *list, const Game *game)
{
    if (game->ply == 0)
        return;
    MovePath path = board_art_for(game->rules)->move_path(game_last_move(game));
    if (path.from != POINT_NONE) {
        marks_add(list, MARK_CORNERS, path.from, MARK_BLUE)->faint = true;
        marks_add(list, MARK_CORNERS, path.to, MARK_BLUE);
    } else if (path.to != POINT_NONE) {
        marks_add(list, MARK_DOT, path.to, MARK_RED);
    }
}

void marks_add_move_numbers(MarkList *list, const Game *game)
{
    Diagram diagram = diagram_of_game(game);
    int number = 0;
    for (size_t ply = 0; ply < game->ply; ply++) {
        int point = diagram.art->move_path(game->moves[ply]).to;
        if (point == POINT_NONE)
            continue;
        bool on_black = diagram.pieces[point] == STONE_BLACK;
        Rgb usual = on_black ? 0xF4F0E6 : 0x23201C;
        Rgb last = on_black ? 0xFF7A66 : MARK_RED;
        Mark *mark = marks_add(list, MARK_TEXT, point, ply + 1 == game->ply ? last : usual);
        g_snprintf(mark->text, sizeof mark->text, "%d", ++number);
    }
}

cairo_rectangle_t mark_bounds(const Mark *mark, const BoardLayout *layout)
{
    Spot from = layout_spot(layout, mark->from);
    Spot to = layout_spot(layout, mark->point);
    double reach = ceil(layout->cell * 0.65) + 0.5;
    return (cairo_rectangle_t){fmin(from.x, to.x) - reach, fmin(from.y, to.y) - reach,
                               fabs(from.x - to.x) + 2 * reach, fabs(from.y - to.y) + 2 * reach};
}

// The painters below work in cells, with the mark's point at the origin.

static void paint_corners(cairo_t *cr, double reach)
{
    for (int right = -1; right <= 1; right += 2) {
        for (int down = -1; down <= 1; down += 2) {
            ink_line(cr, right * reach * 0.5, down * reach, right * reach, down * reach);
            cairo_line_to(cr, right * reach, down * reach * 0.5);
        }
    }
    cairo_stroke(cr);
}

static void paint_label(cairo_t *cr, const char *text, double size)
{
    if (*text)
        ink_text(cr, text, FACE_BOLD, strlen(text) > 2 ? size * 0.78 : size, 0, 0);
}

static void paint_badge(cairo_t *cr, const char *text, double radius)
{
    ink_circle(cr, 0, 0, radius);
    cairo_fill_preserve(cr);
    ink_set(cr, 0xFFFFFF, 0.95);
    cairo_set_line_width(cr, 0.035);
    cairo_stroke(cr);
    paint_label(cr, text, radius * 1.05);
}

static void paint_arrow(cairo_t *cr, Spot tail, bool faint)
{
    double length = hypot(tail.x, tail.y);
    double shaft = faint ? 0.055 : 0.085;
    double head = shaft + 0.13;
    cairo_save(cr);
    cairo_rotate(cr, atan2(tail.y, tail.x));
    ink_line(cr, 0.02, 0, 0.42, head);
    cairo_line_to(cr, 0.38, shaft);
    cairo_line_to(cr, length - 0.28, shaft * 0.6);
    cairo_line_to(cr, length - 0.28, -shaft * 0.6);
    cairo_line_to(cr, 0.38, -shaft);
    cairo_line_to(cr, 0.42, -head);
    cairo_close_path(cr);
    cairo_fill_preserve(cr);
    ink_set(cr, 0xFFFFFF, 0.6);
    cairo_set_line_width(cr, 0.018);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_ghost(cairo_t *cr, const Mark *mark, const BoardLayout *layout)
{
    cairo_rectangle(cr, -0.65, -0.65, 1.3, 1.3);
    cairo_clip(cr);
    cairo_push_group(cr);
    layout->art->paint_piece(cr, mark->piece, layout->art->piece_radius, layout->style.pieces,
                             false);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, mark->faint ? 0.35 : 0.7);
    ink_set(cr, mark->colour, 1);
    paint_label(cr, mark->text, 0.44);
}

void mark_paint(cairo_t *cr, const Mark *mark, const BoardLayout *layout)
{
    Spot at = layout_spot(layout, mark->point);
    Spot from = layout_spot(layout, mark->from);
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, layout->cell, layout->cell);
    ink_set(cr, mark->colour, mark->faint ? 0.6 : 0.92);
    cairo_set_line_width(cr, fmin(0.07, 3 / layout->cell));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    switch (mark->kind) {
    case MARK_DOT:
        ink_circle(cr, 0, 0, 0.135);
        cairo_fill(cr);
        break;
    case MARK_CORNERS:
        paint_corners(cr, mark->faint ? 0.26 : 0.47);
        break;
    case MARK_RING:
        cairo_set_line_width(cr, 0.075);
        ink_circle(cr, 0, 0, layout->art->piece_radius + 0.01);
        cairo_stroke(cr);
        break;
    case MARK_CROSS:
        cairo_set_line_width(cr, 0.1);
        ink_line(cr, -0.19, -0.19, 0.19, 0.19);
        ink_line(cr, -0.19, 0.19, 0.19, -0.19);
        cairo_stroke(cr);
        break;
    case MARK_ARROW:
        paint_arrow(cr, (Spot){(from.x - at.x) / layout->cell, (from.y - at.y) / layout->cell},
                    mark->faint);
        if (*mark->text)
            paint_badge(cr, mark->text, 0.19);
        break;
    case MARK_TEXT:
        paint_label(cr, mark->text, 0.42);
        break;
    case MARK_BADGE:
        paint_badge(cr, mark->text, *mark->text ? 0.38 : 0.28);
        break;
    case MARK_GHOST:
        paint_ghost(cr, mark, layout);
        break;
    }
    cairo_restore(cr);
}

void marks_paint(cairo_t *cr, const MarkList *list, const BoardLayout *layout)
{
    for (size_t i = 0; i < list->count; i++)
        mark_paint(cr, &list->marks[i], layout);
}
