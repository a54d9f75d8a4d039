#include "app/arcade/breakout/editor-palette.h"

#include <glib/gi18n.h>

#include "app/arcade/breakout/art.h"
#include "app/shell/widgets.h"
#include "breakout/bonuses.h"

#define SWATCH_KEY "arcade-swatch"

static char *describe(Brush brush)
{
    static const char *const kinds[] = {
        [BRICK_NONE] = N_("Eraser"),
        [BRICK_WALL] = N_("Wall"),
        [BRICK_STONE] = N_("Stone: breaks only to the energy ball"),
        [BRICK_CHAOS] = N_("Stone with a random bounce"),
        [BRICK_PLAIN] = N_("Plain brick"),
        [BRICK_EXPLOSIVE] = N_("Explosive brick"),
        [BRICK_GROWING] = N_("Growing brick"),
    };
    BrickType type = brick_type(brush.letter);
    if (brush.is_bonus)
        return g_strdup(brush.letter == LEVEL_EMPTY
                            ? _("No bonus")
                            : _(bonus_info(bonus_from_letter(brush.letter))->name));
    if (type.kind == BRICK_STRONG)
        return g_strdup_printf(ngettext("Brick of %d hit", "Brick of %d hits", type.hits),
                               type.hits);
    if (type.kind == BRICK_HEALING)
        return g_strdup_printf(
            ngettext("Healing brick of %d hit", "Healing brick of %d hits", type.hits), type.hits);
    return g_strdup(type.grown ? _("Grown brick") : _(kinds[type.kind]));
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Brush *brush = data;
    BrickType type = brick_type(brush->letter);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, 0.85, 0.85);
    if (brush->letter == LEVEL_EMPTY) {
        ink_set(cr, COLOUR_CINNABAR, 1);
        glaze_figure(cr, "M -6 -6 L 6 6 M -6 6 L 6 -6 S");
    } else if (brush->is_bonus) {
        art_bonus(cr, bonus_from_letter(brush->letter), false);
    } else {
        Brick brick = {.kind = type.kind,
                       .hits = type.hits,
                       .full_hits = type.hits,
                       .colour = type.colour,
                       .grown = type.grown};
        art_brick(cr, (Area){-28, -10, 56, 20}, &brick);
    }
}

static void on_toggled(GtkToggleButton *button, Brush *brush)
{
    if (gtk_toggle_button_get_active(button))
        *brush = *(const Brush *)g_object_get_data(G_OBJECT(button), SWATCH_KEY);
}

static GtkWidget *new_swatches(const char *letters, bool is_bonus, Brush *brush, GtkWidget **group)
{
    int columns = is_bonus ? 7 : 5;
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    for (int i = 0; letters[i]; i++) {
        Brush *swatch = g_memdup2(&(Brush){is_bonus, letters[i]}, sizeof(Brush));
        GtkWidget *picture =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", is_bonus ? 30 : 48,
                         "content-height", is_bonus ? 28 : 20, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_swatch, swatch, NULL);
        g_autofree char *name = describe(*swatch);
        GtkWidget *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "child", picture, "tooltip-text", name, "group", *group,
            "active", is_bonus == brush->is_bonus && letters[i] == brush->letter, NULL);
        widget_add_classes(button, "flat arcade-swatch");
        widget_set_name_for_reader(button, name);
        g_object_set_data_full(G_OBJECT(button), SWATCH_KEY, swatch, g_free);
        g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), brush);
        gtk_grid_attach(GTK_GRID(grid), button, i % columns, i / columns, 1, 1);
        *group = button;
    }
    return grid;
}

GtkWidget *editor_palette_new(Brush *brush)
{
    GtkWidget *group = NULL;
    GtkWidget *bricks = new_swatches("." BRICK_LETTERS, false, brush, &group);
    GtkWidget *bonuses = new_swatches("." BONUS_LETTERS, true, brush, &group);
    return widget_box(
        GTK_ORIENTATION_VERTICAL, 6, widget_paragraph(_("Bricks"), "heading"), bricks,
        widget_paragraph(_("Power-ups"), "heading"), bonuses,
        widget_paragraph(_("Drag to paint. The right button erases."), "dim-label caption"), NULL);
}
