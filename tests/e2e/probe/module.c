// The window's side of probe.h: a GIO module that takes a file in the home folder as a question,
// and writes the file `answer`.
#include <execinfo.h>
#include <glib/gstdio.h>
#include <gtk/gtk.h>
#include <signal.h>
#include <unistd.h>

#include "e2e/probe/allocator.h"
#include "e2e/probe/census.h"
#include "e2e/probe/watchers.h"

enum { POLL_MS = 50, SCREEN_WIDTH = 1024, SCREEN_HEIGHT = 600 };
enum { MOST_PAGES = 100, FILE_CHOOSER_MS = 300, MOST_FRAMES = 64 };
enum { LEAFED_PAGES = 60, PILED_PAGES = 24 };

static void report_selection(GString *answer)
{
    GdkClipboard *selection = gdk_display_get_primary_clipboard(gdk_display_get_default());
    g_string_printf(answer, "%d", gdk_clipboard_is_local(selection));
}

static void check_label(GtkWidget *label, GString *answer)
{
    // What a tooltip gives in full, or a scroll bar can reach, is not lost.
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(label));
    bool scrolls = gtk_widget_get_ancestor(label, GTK_TYPE_SCROLLED_WINDOW);
    const char *text = gtk_label_get_text(GTK_LABEL(label));
    graphene_rect_t at;
    if (pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(label))) &&
        !gtk_widget_get_has_tooltip(label))
        g_string_append_printf(answer, "Cut short: %s\n", text);
    else if (gtk_widget_compute_bounds(label, window, &at) &&
             (at.origin.x + at.size.width > (float)gtk_widget_get_width(window) ||
              (!scrolls && at.origin.y + at.size.height > (float)gtk_widget_get_height(window))))
        g_string_append_printf(answer, "Outside the window: %s\n", text);
}

static void check_labels(GtkWidget *parent, GString *answer)
{
    for (GtkWidget *child = gtk_widget_get_first_child(parent); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_get_mapped(child) || GTK_IS_NATIVE(child))
            continue;
        if (GTK_IS_LABEL(child))
            check_label(child, answer);
        check_labels(child, answer);
    }
}

static void report_clipping(GString *answer)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (!gtk_widget_get_mapped(window))
            continue;
        GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
        int width = gdk_surface_get_width(surface), height = gdk_surface_get_height(surface);
        if (width > SCREEN_WIDTH || height > SCREEN_HEIGHT)
            g_string_append_printf(answer, "A window of %dx%d\n", width, height);
        check_labels(window, answer);
    }
}

static void release_windows(GApplication *application, GList **held)
{
    g_clear_list(held, g_object_unref);
}

static void hold_windows(GString *answer)
{
    static GList *held;
    if (!held)
        g_signal_connect(g_application_get_default(), "shutdown", G_CALLBACK(release_windows),
                         &held);
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_window_get_transient_for(window))
            held = g_list_prepend(held, g_object_ref(window));
    }
    g_string_printf(answer, "%u", g_list_length(held));
}

static void close_screen(GString *answer)
{
    GListModel *windows = gtk_window_get_toplevels();
    g_autoptr(GtkWindow) newest =
        g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    if (gtk_window_get_transient_for(newest))
        gtk_window_close(newest);
    else
        gtk_widget_activate_action(GTK_WIDGET(newest), "window.back", NULL);
}

static GtkWidget *main_window(void)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    return GTK_WIDGET(gtk_application_get_active_window(application));
}

static void go_home(GString *answer)
{
    g_autolist(GtkWindow) windows = gtk_window_list_toplevels();
    g_list_foreach(windows, (GFunc)(void (*)(void))g_object_ref, NULL);
    for (GList *window = windows; window; window = window->next) {
        if (gtk_window_get_transient_for(window->data))
            gtk_window_close(window->data);
    }
    for (int page = 0; page < MOST_PAGES; page++)
        gtk_widget_activate_action(main_window(), "window.back", NULL);
}

static void flash_menus(GtkWidget *parent)
{
    if (GTK_IS_MENU_BUTTON(parent)) {
        gtk_menu_button_popup(GTK_MENU_BUTTON(parent));
        gtk_menu_button_popdown(GTK_MENU_BUTTON(parent));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(parent); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child))
            flash_menus(child);
    }
}

static void leaf_through_pages(GString *answer)
{
    for (int page = 0; page < LEAFED_PAGES; page++) {
        gtk_widget_activate_action(main_window(), "app.library", NULL);
        flash_menus(main_window());
        gtk_widget_activate_action(main_window(), "window.back", NULL);
        while (g_main_context_iteration(NULL, FALSE))
            continue;
    }
}

static void pile_pages(GString *answer)
{
    go_home(answer);
    for (int page = 0; page < PILED_PAGES; page++)
        gtk_widget_activate_action(main_window(), page % 2 ? "app.library" : "app.practice", NULL);
}

static void report_watchers(GString *answer)
{
    g_string_printf(answer, "%d", watchers_most_entries(GTK_WINDOW(main_window())));
}

static void hide_focus_twice(GString *answer)
{
    GtkWidget *button = gtk_button_new();
    GtkWidget *inner = g_object_new(GTK_TYPE_FRAME, "child", button, NULL);
    GtkWidget *outer = g_object_new(GTK_TYPE_FRAME, "child", inner, NULL);
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(main_window()));
    GtkBox *box = GTK_BOX(gtk_widget_get_ancestor(gtk_widget_get_parent(focus), GTK_TYPE_BOX));
    gtk_box_append(box, outer);
    gtk_widget_grab_focus(button);
    gtk_widget_set_visible(inner, FALSE);
    gtk_widget_set_visible(outer, FALSE);
    gtk_widget_grab_focus(focus);
    gtk_box_remove(box, outer);
}

static gboolean refuse(GtkWindow *window)
{
    return TRUE;
}

static void keep_main_window(GString *answer)
{
    g_signal_connect(main_window(), "close-request", G_CALLBACK(refuse), NULL);
}

static void drop_focus(GString *answer)
{
    gtk_root_set_focus(GTK_ROOT(main_window()), NULL);
}

static int cancelled_file_choosers;

static gboolean close_file_chooser(gpointer window)
{
    gtk_window_close(window);
    cancelled_file_choosers++;
    return G_SOURCE_REMOVE;
}

static gboolean cancel_if_file_chooser(GSignalInvocationHint *hint, guint count,
                                       const GValue *values, gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (GTK_IS_FILE_CHOOSER_DIALOG(widget)) {
        gtk_widget_set_sensitive(widget, FALSE);
        g_timeout_add_full(G_PRIORITY_DEFAULT, FILE_CHOOSER_MS, close_file_chooser,
                           g_object_ref(widget), g_object_unref);
    }
    return TRUE;
}

static void cancel_file_choosers(GString *answer)
{
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, cancel_if_file_chooser,
                               NULL, NULL);
}

static void report_cancelled_file_choosers(GString *answer)
{
    g_string_printf(answer, "%d", cancelled_file_choosers);
}

static void announce_desktop_settings(GString *answer)
{
    GObject *settings = G_OBJECT(gtk_settings_get_default());
    guint count = 0;
    g_autofree GParamSpec **properties =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(settings), &count);
    for (guint i = 0; i < count; i++) {
        // Not the desktop's to set, and libadwaita warns of it.
        if (!g_str_has_prefix(properties[i]->name, "gtk-application-"))
            g_object_notify_by_pspec(settings, properties[i]);
    }
}

static void answer_if_asked(const char *question, void (*report)(GString *answer))
{
    g_autofree char *question_path = g_build_filename(g_get_home_dir(), question, NULL);
    if (g_remove(question_path) != 0)
        return;
    g_autoptr(GString) answer = g_string_new(NULL);
    report(answer);
    g_autofree char *answer_path = g_build_filename(g_get_home_dir(), "answer", NULL);
    g_file_set_contents(answer_path, answer->str, -1, NULL);
}

static gboolean poll_questions(gpointer unused)
{
    answer_if_asked("heap", allocator_report_heap);
    answer_if_asked("churn", allocator_report_churn);
    answer_if_asked("unmerged", allocator_report_unmerged);
    answer_if_asked("pictures", allocator_report_pictures);
    answer_if_asked("threads", allocator_report_threads);
    answer_if_asked("tunables", allocator_report_tunables);
    answer_if_asked("characters", allocator_draw_characters);
    answer_if_asked("objects", census_report_objects);
    answer_if_asked("unstyled", census_report_objects_but_styles);
    answer_if_asked("surfaces", census_report_surfaces);
    answer_if_asked("animations", census_report_animations);
    answer_if_asked("strays", census_report_strays);
    answer_if_asked("watchers", report_watchers);
    answer_if_asked("selection", report_selection);
    answer_if_asked("clipping", report_clipping);
    answer_if_asked("hold", hold_windows);
    answer_if_asked("close", close_screen);
    answer_if_asked("home", go_home);
    answer_if_asked("leaf", leaf_through_pages);
    answer_if_asked("pile", pile_pages);
    answer_if_asked("hide", hide_focus_twice);
    answer_if_asked("stay", keep_main_window);
    answer_if_asked("unfocus", drop_focus);
    answer_if_asked("choosers", cancel_file_choosers);
    answer_if_asked("cancelled", report_cancelled_file_choosers);
    answer_if_asked("desktop", announce_desktop_settings);
    return G_SOURCE_CONTINUE;
}

static void print_stack(void)
{
    void *frames[MOST_FRAMES];
    backtrace_symbols_fd(frames, backtrace(frames, MOST_FRAMES), STDERR_FILENO);
}

// A failed check in GTK names the function that made it, but not the caller that is at fault.
static void log_with_stack(const char *domain, GLogLevelFlags level, const char *message,
                           gpointer unused)
{
    if (level & G_LOG_LEVEL_CRITICAL)
        print_stack();
    g_log_default_handler(domain, level, message, NULL);
}

static void die_with_stack(int number)
{
    print_stack();
    raise(number);
}

static void watch_for_crashes(void)
{
    // AddressSanitizer prints a better stack.
    if (allocator_is_sanitized())
        return;
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    const struct sigaction once = {.sa_handler = die_with_stack, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < G_N_ELEMENTS(fatal); i++)
        sigaction(fatal[i], &once, NULL);
}

G_MODULE_EXPORT void g_io_module_load(GIOModule *module)
{
    // A window that restarted itself would cover the one that the test starts next.
    g_autofree char *parent = g_strdup_printf("%d", getppid());
    if (g_strcmp0(g_getenv("PROBE_PARENT"), parent) != 0)
        _exit(0);
    g_type_module_use(G_TYPE_MODULE(module));
    g_log_set_default_handler(log_with_stack, NULL);
    watch_for_crashes();
    census_start();
    g_timeout_add(POLL_MS, poll_questions, NULL);
}

G_MODULE_EXPORT void g_io_module_unload(GIOModule *module)
{
}
