#include "app/arcade/breakout/chooser.h"

#include <glib/gi18n.h>

#include "app/arcade/breakout/art.h"
#include "app/arcade/breakout/level-files.h"
#include "app/arcade/breakout/view.h"
#include "app/arcade/play-page.h"
#include "app/compat.h"
#include "app/shell/widgets.h"
#include "breakout/bricks.h"

// The rows of the list on the left start with these, and go on with the sets.
enum { ROW_CLASSIC, ROW_CAMPAIGN, ROW_FIRST_SET };

static const char *const difficulty_titles[BREAKOUT_DIFFICULTIES] = {
    N_("Beginner"), N_("Intermediate"), N_("Advanced")};

#define TYPE_BREAKOUT_CHOOSER (breakout_chooser_get_type())
G_DECLARE_FINAL_TYPE(BreakoutChooser, breakout_chooser, APP, BREAKOUT_CHOOSER, Page)

struct _BreakoutChooser {
    Page parent;
    Page *play_page;
    GPtrArray *paths;
    Collection collection;
    GtkWidget *list;
    GtkWidget *shelf; // A scrolled window.
};

G_DEFINE_FINAL_TYPE(BreakoutChooser, breakout_chooser, TYPE_PAGE)

const char *breakout_difficulty_title(BreakoutDifficulty difficulty)
{
    return _(difficulty_titles[difficulty]);
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BrickWall *wall = data;
    ink_rounded_rectangle(cr, 0, 0, width, height, 6);
    cairo_clip(cr);
    glaze_shade(cr, 0, 0x0F1424, height, 0x33222C);
    cairo_paint(cr);
    cairo_scale(cr, (double)width / ART_WIDTH, height / 400.0);
    for (int cell = 0; cell < wall->columns * wall->rows; cell++) {
        const Brick *brick = &wall->bricks[cell];
        if (brick->kind == BRICK_NONE)
            continue;
        Area place = art_cell(wall, cell);
        ink_set(cr, art_brick_colour(brick->kind, brick->colour, brick->hits), 1);
        cairo_rectangle(cr, place.x + 2, place.y + 2, place.width - 4, place.height - 3);
        cairo_fill(cr);
    }
}

static void on_start(GSimpleAction *action, GVariant *level, gpointer data)
{
    BreakoutChooser *self = data;
    g_autofree char *settings = collection_settings(&self->collection, g_variant_get_int32(level));
    play_page_start(self->play_page, settings);
    page_pop(self);
}

static GtkWidget *new_tile(const Collection *collection, int index, int progress)
{
    BreakoutMode mode = collection->setup.mode;
    BrickWall *wall = g_new(BrickWall, 1);
    g_autofree char *title = NULL;
    if (mode == BREAKOUT_CLASSIC) {
        bricks_lay_classic(wall, &(Rng){0});
        title = g_strdup(_("Play the Classic Game"));
    } else {
        const Level *level = &collection->set.levels[index];
        bricks_lay_level(wall, level);
        title = g_strdup_printf("%d. %s%s", index + 1, breakout_level_title(level, mode),
                                index < progress ? " ✓" : "");
    }
    int zoom = mode == BREAKOUT_CLASSIC ? 3 : 1;
    bool locked = mode == BREAKOUT_CAMPAIGN && index > progress;
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 168 * zoom, "content-height",
                     96 * zoom, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_thumbnail, wall, g_free);
    GtkWidget *label = widget_centred_paragraph(title, NULL);
    g_object_set(label, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    GtkWidget *tile =
        g_object_new(GTK_TYPE_BUTTON, "child",
                     widget_box(GTK_ORIENTATION_VERTICAL, 4, picture, label, NULL), NULL);
    gtk_widget_add_css_class(
        tile, index == progress || mode == BREAKOUT_CLASSIC ? "suggested-action" : "flat");
    widget_set_name_for_reader(tile, title);
    gtk_widget_set_sensitive(tile, !locked);
    if (!locked) {
        gtk_actionable_set_action_target(GTK_ACTIONABLE(tile), "i", index);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(tile), "page.start");
    }
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", tile, "focusable", FALSE, "halign",
                        GTK_ALIGN_CENTER, NULL);
}

static void show_levels(BreakoutChooser *self)
{
    Context *context = page_context(self);
    collection_clear(&self->collection);
    self->collection = collection_chosen(context);
    int progress = collection_progress(&self->collection, context);
    GtkWidget *tiles =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "valign", self->collection.set.count ? GTK_ALIGN_START : GTK_ALIGN_CENTER,
                     "max-children-per-line", self->collection.set.count ? 12 : 1, NULL);
    for (int i = 0; i < MAX(1, self->collection.set.count); i++)
        gtk_flow_box_append(GTK_FLOW_BOX(tiles), new_tile(&self->collection, i, progress));
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(self->shelf), tiles);
}

static void on_row_selected(BreakoutChooser *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    Context *context = page_context(self);
    int index = gtk_list_box_row_get_index(row);
    if (index >= ROW_FIRST_SET) {
        g_autoptr(GFile) file = g_file_new_for_path(self->paths->pdata[index - ROW_FIRST_SET]);
        g_auto(LevelSet) reported = level_files_load(context, file, false);
        if (reported.count > 0)
            collection_choose_set(context->settings, file);
    } else {
        settings_set_choice(context->settings, &breakout_mode_setting,
                            index == ROW_CLASSIC ? BREAKOUT_CLASSIC : BREAKOUT_CAMPAIGN);
    }
    show_levels(self);
}

static void add_row(BreakoutChooser *self, const char *title, const char *classes)
{
    GtkWidget *label = widget_label(title, classes);
    g_object_set(label, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_list_box_append(GTK_LIST_BOX(self->list), label);
}

static void add_set_row(BreakoutChooser *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    add_row(self, name, NULL);
}

static void select_row(BreakoutChooser *self, int index)
{
    GtkListBox *list = GTK_LIST_BOX(self->list);
    gtk_list_box_select_row(list, gtk_list_box_get_row_at_index(list, index));
}

static void select_set(BreakoutChooser *self, const char *path)
{
    guint index;
    if (!g_ptr_array_find_with_equal_func(self->paths, path, g_str_equal, &index)) {
        index = self->paths->len;
        g_ptr_array_add(self->paths, g_strdup(path));
        add_set_row(self, path);
    }
    select_row(self, ROW_FIRST_SET + (int)index);
}

static void on_file_chosen(GtkWidget *page, GFile *file)
{
    if (g_file_peek_path(file))
        select_set(APP_BREAKOUT_CHOOSER(page), g_file_peek_path(file));
}

static void on_open(GSimpleAction *action, GVariant *unused, gpointer data)
{
    compat_choose_files(data, _("Open a Level Set"), false, on_file_chosen);
}

static GtkWidget *new_sidebar(BreakoutChooser *self, Settings *settings)
{
    GtkWidget *group = adw_preferences_group_new();
    adw_preferences_group_add(
        ADW_PREFERENCES_GROUP(group),
        row_for_choice(settings, &breakout_difficulty_setting, _("Difficulty"), difficulty_titles));
    self->list = gtk_list_box_new();
    gtk_widget_add_css_class(self->list, "navigation-sidebar");
    add_row(self, _("Classic"), "heading");
    add_row(self, _("Campaign"), "heading");
    for (guint i = 0; i < self->paths->len; i++)
        add_set_row(self, self->paths->pdata[i]);
    GtkWidget *scroller = widget_scroller(self->list);
    gtk_widget_set_vexpand(scroller, TRUE);
    GtkWidget *sidebar =
        widget_box(GTK_ORIENTATION_VERTICAL, 10, group, scroller,
                   widget_button(_("Open a Level Set…"), "page.open-set", NULL), NULL);
    g_object_set(sidebar, "width-request", 260, "hexpand", FALSE, NULL);
    return sidebar;
}

Page *breakout_chooser_new(Page *play_page)
{
    static const GActionEntry actions[] = {
        {.name = "start", .activate = on_start, .parameter_type = "i"},
        {.name = "open-set", .activate = on_open}};
    Context *context = page_context(play_page);
    BreakoutChooser *self = page_new(TYPE_BREAKOUT_CHOOSER, context, _("Choose a Game"));
    self->play_page = play_page;
    self->paths = level_files_find();
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    self->shelf = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                               "hexpand", TRUE, NULL);
    GtkWidget *content = widget_box(GTK_ORIENTATION_HORIZONTAL, 14,
                                    new_sidebar(self, context->settings), self->shelf, NULL);
    widget_set_margins(content, 14);
    page_set_content(self, content);

    g_signal_connect_object(self->list, "row-selected", G_CALLBACK(on_row_selected), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(context->settings, "changed::breakout-difficulty",
                            G_CALLBACK(show_levels), self, G_CONNECT_SWAPPED);
    g_autofree char *path = collection_chosen_path(context->settings);
    BreakoutMode mode = settings_choice(context->settings, &breakout_mode_setting);
    if (mode == BREAKOUT_SET && path && g_file_test(path, G_FILE_TEST_EXISTS))
        select_set(self, path);
    else
        select_row(self, mode == BREAKOUT_CAMPAIGN ? ROW_CAMPAIGN : ROW_CLASSIC);
    return APP_PAGE(self);
}

static void finalize(GObject *object)
{
    BreakoutChooser *self = APP_BREAKOUT_CHOOSER(object);
    g_ptr_array_unref(self->paths);
    collection_clear(&self->collection);
    G_OBJECT_CLASS(breakout_chooser_parent_class)->finalize(object);
}

static void breakout_chooser_class_init(BreakoutChooserClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void breakout_chooser_init(BreakoutChooser *self)
{
}
