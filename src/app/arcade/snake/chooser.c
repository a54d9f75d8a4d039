#include "app/arcade/snake/chooser.h"

#include <glib/gi18n.h>

#include "app/arcade/play-page.h"
#include "app/arcade/stage.h"
#include "app/shell/widgets.h"
#include "snake/mazes.h"

enum { PREVIEW_STEPS = 150 };

static const char *const mode_titles[SNAKE_MODES] = {
    N_("Classic"), N_("Wrap-around"), N_("Maze"),     N_("Portals"),     N_("Growing walls"),
    N_("Poison"),  N_("Timed"),       N_("Peaceful"), N_("Two players"), N_("Computer snakes"),
};

static const char *const mode_descriptions[SNAKE_MODES] = {
    N_("Eat and grow. The edge and your own body are fatal."),
    N_("Leave by one edge and come back by the other."),
    N_("Find your way among the walls."),
    N_("Go into a portal and come out of its twin."),
    N_("The walls grow each time you eat."),
    N_("A toadstool takes three segments, and kills a snake that cannot spare them."),
    N_("Eat all you can in 90 seconds."),
    N_("Nothing can hurt you. Fill the field at your leisure."),
    N_("The first to eat 25 wins, or the last one alive."),
    N_("Be the first to eat 25, or outlast the others."),
};

static const char *const speed_names[] = {"1", "3", "5", "7", "10", "14", "20", NULL};
static const char *const speed_titles[SNAKE_SPEEDS] = {
    N_("Crawling"), N_("Gentle"), N_("Easy"), N_("Steady"), N_("Lively"), N_("Fast"), N_("Expert")};
static const char *const size_names[] = {"16x16", "20x20", "30x20", "30x30",
                                         "40x40", "60x40", NULL};
static const int sizes[][2] = {{16, 16}, {20, 20}, {30, 20}, {30, 30}, {40, 40}, {60, 40}};
static const char *const maze_names[SNAKE_MAZES + 1] = {"1", "2", "3",  "4",  "5",  "6",  "7",
                                                        "8", "9", "10", "11", "12", "13", "14"};

const FlagSetting snake_ghost_setting = {"snake", "ghost", true};
static const ChoiceSetting mode_setting = {"snake", "mode", SNAKE_CLASSIC, snake_mode_names};
static const ChoiceSetting speed_setting = {"snake", "speed", 4, speed_names};
static const ChoiceSetting size_setting = {"snake", "size", 4, size_names};
static const ChoiceSetting maze_setting = {"snake", "maze", 0, maze_names};
static const NumberSetting foods_setting = {"snake", "foods", 1, 1, SNAKE_MAX_FOODS};
static const NumberSetting rivals_setting = {"snake", "rivals", 2, 1, SNAKE_MAX_RIVALS};

#define TYPE_SNAKE_CHOOSER (snake_chooser_get_type())
G_DECLARE_FINAL_TYPE(SnakeChooser, snake_chooser, APP, SNAKE_CHOOSER, Page)

struct _SnakeChooser {
    Page parent;
    Page *play_page;
    Run *sample;
    Stage *stage;
    GtkWidget *description;
    GtkWidget *maze_row;
    GtkWidget *rivals_row;
};

G_DEFINE_FINAL_TYPE(SnakeChooser, snake_chooser, TYPE_PAGE)

const char *snake_mode_title(SnakeMode mode)
{
    return _(mode_titles[mode]);
}

const char *snake_mode_description(SnakeMode mode)
{
    return _(mode_descriptions[mode]);
}

const char *snake_speed_title(int speed)
{
    return _(speed_titles[speed]);
}

char *snake_chosen_settings(Context *context)
{
    Settings *settings = context->settings;
    const int *size = sizes[settings_choice(settings, &size_setting)];
    return snake_setup_format(&(SnakeSetup){.mode = settings_choice(settings, &mode_setting),
                                            .width = size[0],
                                            .height = size[1],
                                            .speed = settings_choice(settings, &speed_setting),
                                            .foods = settings_number(settings, &foods_setting),
                                            .maze = settings_choice(settings, &maze_setting),
                                            .rivals = settings_number(settings, &rivals_setting)});
}

static void show_choice(SnakeChooser *self)
{
    Context *context = page_context(self);
    SnakeMode mode = settings_choice(context->settings, &mode_setting);
    g_autofree char *settings = snake_chosen_settings(context);
    run_free(self->sample);
    self->sample = play_sample(&snake_game, settings, mode == SNAKE_DUEL ? 10 : PREVIEW_STEPS);
    stage_show(self->stage, (Scene){.state = self->sample->state, .phase = 1});
    gtk_label_set_text(GTK_LABEL(self->description), snake_mode_description(mode));
    gtk_widget_set_visible(self->maze_row, mode == SNAKE_MAZE);
    gtk_widget_set_visible(self->rivals_row, mode == SNAKE_RIVALS);
}

static void on_start(GSimpleAction *action, GVariant *unused, gpointer data)
{
    g_autofree char *settings = snake_chosen_settings(page_context(data));
    play_page_start(APP_SNAKE_CHOOSER(data)->play_page, settings);
    page_pop(data);
}

static GtkWidget *new_form(SnakeChooser *self, Settings *settings)
{
    g_autoptr(GtkStringList) mazes = gtk_string_list_new(NULL);
    for (int i = 0; i < SNAKE_MAZES; i++)
        gtk_string_list_append(mazes, _(snake_maze_name(i)));
    g_autoptr(GtkStringList) size_titles = gtk_string_list_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        gtk_string_list_take(size_titles, g_strdup_printf("%d×%d", sizes[i][0], sizes[i][1]));
    self->maze_row = row_for_choice_list(settings, &maze_setting, _("Maze"), mazes);
    self->rivals_row = row_for_number(settings, &rivals_setting, _("Opponents"));
    GtkWidget *rows[] = {
        row_for_choice(settings, &mode_setting, _("Mode"), mode_titles),
        self->maze_row,
        self->rivals_row,
        row_for_choice_list(settings, &size_setting, _("Field"), size_titles),
        row_for_choice(settings, &speed_setting, _("Speed"), speed_titles),
        row_for_number(settings, &foods_setting, _("Foods")),
        row_for_flag(settings, &snake_ghost_setting, _("Race the ghost of my best run")),
    };
    GtkWidget *group = adw_preferences_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), rows[i]);
    self->description = widget_paragraph("", "dim-label");
    GtkWidget *form =
        widget_box(GTK_ORIENTATION_VERTICAL, 14, group, self->description,
                   widget_button(_("Start"), "page.new", "suggested-action pill"), NULL);
    gtk_widget_set_valign(form, GTK_ALIGN_CENTER);
    widget_set_margins(form, 4);
    return form;
}

Page *snake_chooser_new(Page *play_page)
{
    Context *context = page_context(play_page);
    SnakeChooser *self = page_new(TYPE_SNAKE_CHOOSER, context, _("Choose a Game"));
    self->play_page = play_page;
    self->stage = stage_new(&snake_game, context->settings);
    page_add_actions(self, &(GActionEntry){.name = "new", .activate = on_start}, 1);
    GtkWidget *side = widget_scroller(new_form(self, context->settings));
    g_object_set(side, "width-request", 360, "hexpand", FALSE, NULL);
    GtkWidget *content =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 18, GTK_WIDGET(self->stage), side, NULL);
    widget_set_margins(content, 14);
    page_set_content(self, content);
    g_signal_connect_object(context->settings, "changed", G_CALLBACK(show_choice), self,
                            G_CONNECT_SWAPPED);
    show_choice(self);
    return APP_PAGE(self);
}

static void finalize(GObject *object)
{
    run_free(APP_SNAKE_CHOOSER(object)->sample);
    G_OBJECT_CLASS(snake_chooser_parent_class)->finalize(object);
}

static void snake_chooser_class_init(SnakeChooserClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void snake_chooser_init(SnakeChooser *self)
{
}
