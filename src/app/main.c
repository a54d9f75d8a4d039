#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/about.h"
#include "app/arguments.h"
#include "app/coach/entries.h"
#include "app/compat.h"
#include "app/files/open.h"
#include "app/home.h"
#include "app/library/library-page.h"
#include "app/preferences.h"
#include "app/shell/closing-windows.h"
#include "app/shell/entry-drags.h"
#include "app/shell/heap.h"
#include "app/shell/hidden-focus.h"
#include "app/shell/path-bars.h"
#include "app/shell/popovers.h"
#include "app/shell/popup-parents.h"
#include "app/shell/presses.h"
#include "app/shell/renderer.h"
#include "app/shell/scrollers.h"
#include "app/shell/selection.h"
#include "app/shell/shortcuts.h"
#include "app/shell/theme.h"
#include "app/shell/window.h"
#include "platform/language.h"
#include "platform/paths.h"

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

typedef struct {
    Arguments arguments;
    Settings *settings;
    Store *store;
    Context *context;
    bool restart;
} Program;

ACTION(on_library, Program)
{
    library_open(self->context, NULL);
}

ACTION(on_practice, Program)
{
    coach_open_practice(self->context);
}

ACTION(on_preferences, Program)
{
    preferences_show(self->context);
}

ACTION(on_shortcuts, Program)
{
    shortcuts_show(self->context);
}

ACTION(on_about, Program)
{
    about_show(self->context);
}

ACTION(on_restart, Program)
{
    self->restart = true;
    gtk_window_close(self->context->window);
}

#ifdef G_OS_UNIX
// Closing properly stores the clocks and the arcade games to the moment.
static gboolean on_signal(gpointer application)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    if (window)
        gtk_window_close(window);
    return G_SOURCE_REMOVE;
}
#endif

static void on_activate(GtkApplication *application, Program *self)
{
    static const GActionEntry actions[] = {
        {.name = "library", .activate = on_library},
        {.name = "practice", .activate = on_practice},
        {.name = "preferences", .activate = on_preferences},
        {.name = "shortcuts", .activate = on_shortcuts},
        {.name = "about", .activate = on_about},
        {.name = "restart", .activate = on_restart},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    self);
    renderer_choose();
    theme_install(self->settings);

    g_autofree char *database = paths_database();
    g_autoptr(GError) error = NULL;
    self->store = store_open(database, &error);
    if (!self->store)
        self->store = store_open_in_memory();
    Context *context = self->context =
        window_context(window_new(application, self->settings, self->store));
    context_report_storage(context, error);
    entry_drags_guard();
    hidden_focus_guard();
    path_bars_guard();
    popovers_guard();
    popup_parents_guard();
    presses_guard();
    scrollers_guard();
    selection_guard();
    closing_windows_guard();
    shortcuts_install(context->window);
    open_install(context);
#ifdef G_OS_UNIX
    g_unix_signal_add(SIGINT, on_signal, application);
    g_unix_signal_add(SIGTERM, on_signal, application);
#endif

    page_push(home_new(context));
    const GameEntry *game = self->arguments.game;
    if (game)
        page_push(game->open(game, context, &self->arguments.launch));
    gtk_window_present(context->window);
    if (self->arguments.file) {
        g_autoptr(GFile) file = g_file_new_for_path(self->arguments.file);
        open_file(context, file);
    }
    if (store_notice(self->store))
        compat_show_message(context->window, _("Your Saved Games"), store_notice(self->store));
}

static void start_again(char **environment)
{
    g_autofree char *program = paths_sibling_program("teahouse");
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async(NULL, (char *[]){program, NULL}, environment, G_SPAWN_DEFAULT, NULL, NULL,
                       NULL, &error))
        g_printerr("teahouse: %s\n", error->message);
}

int main(int argc, char **argv)
{
    heap_configure();
    // Choosing a language and a renderer changes the environment.
    g_auto(GStrv) original_environment = g_get_environ();
    paths_init(argv[0]);
    g_autofree char *settings_path = paths_settings();
    g_autoptr(Settings) settings = settings_new(settings_path);
    language_init(settings_choice(settings, &language_setting));
    Program program = {.arguments = arguments_parse(argv), .settings = settings};

    renderer_choose_early();
    g_set_application_name(_("Teahouse"));
    if (!gtk_init_check()) {
        g_printerr("teahouse: %s\n",
                   _("There is no display. “teahouse-cli play gomoku” plays in the terminal."));
        return EXIT_FAILURE;
    }
    g_autoptr(AdwApplication) application = adw_application_new(APP_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &program);
    int status = g_application_run(G_APPLICATION(application), 1, argv);
    g_clear_pointer(&program.store, store_close);
    if (program.restart)
        start_again(original_environment);
    return status;
}
