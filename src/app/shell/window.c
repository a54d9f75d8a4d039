#include "app/shell/window.h"

#include <glib/gi18n.h>

#include "app/shell/action-watchers.h"
#include "app/shell/heap.h"
#include "app/shell/notice.h"
#include "app/shell/tidying.h"
#include "app/shell/widgets.h"

static const NumberSetting width_setting = {"window", "width", 1024, 640, 16384};
static const NumberSetting height_setting = {"window", "height", 700, 480, 16384};
static const FlagSetting maximized_setting = {"window", "maximized", false};

// The top page, and the one that Back shows.
enum { PAGES_KEPT_WHOLE = 2 };

typedef struct {
    Page *page; // NULL while the bookmark stands in for it.
    Bookmark bookmark;
} Layer;

struct _Window {
    AdwApplicationWindow parent;
    Context context;
    GtkStack *stack;
    GArray *layers; // Bottom first.
    Notice *notice;
    GtkLabel *storage_warning;
};

G_DEFINE_FINAL_TYPE(Window, window, ADW_TYPE_APPLICATION_WINDOW)

Context *window_context(Window *self)
{
    return &self->context;
}

static Layer *layer_at(Window *self, guint index)
{
    return &g_array_index(self->layers, Layer, index);
}

Page *window_top_page(Window *self)
{
    return self->layers->len > 0 ? layer_at(self, self->layers->len - 1)->page : NULL;
}

void context_toast(Context *context, const char *format, ...)
{
    Window *self = APP_WINDOW(context->window);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    notice_show(self->notice, valid);
}

void context_dismiss_toast(Context *context)
{
    notice_hide(APP_WINDOW(context->window)->notice);
}

void context_report_storage(Context *context, const GError *error)
{
    Window *self = APP_WINDOW(context->window);
    if (!error && !store_path(context->store))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->storage_warning), error != NULL);
    if (!error)
        return;
    g_autofree char *text = g_strdup_printf(
        "%s\n%s", error->message,
        _("Games are not being saved. You can play on, and Ctrl+S saves a game to a file."));
    gtk_label_set_text(self->storage_warning, text);
}

static void leave_top_page(Window *self)
{
    Page *page = window_top_page(self);
    if (page && APP_PAGE_GET_CLASS(page)->leave)
        APP_PAGE_GET_CLASS(page)->leave(page);
    // Or GTK would give the next page's buttons the state of this page's actions of the same name.
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", NULL);
}

static void enter_top_page(Window *self)
{
    Page *page = window_top_page(self);
    gtk_widget_set_visible(GTK_WIDGET(page), TRUE);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(page));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", page_actions(page));
    action_watchers_trim(GTK_WINDOW(self));
    g_autofree char *title = self->layers->len == 1
                                 ? g_strdup(_("Teahouse"))
                                 : g_strdup_printf("%s – %s", page_title(page), _("Teahouse"));
    gtk_window_set_title(GTK_WINDOW(self), title);
    if (APP_PAGE_GET_CLASS(page)->enter)
        APP_PAGE_GET_CLASS(page)->enter(page);
}

static gboolean release_page(gpointer page)
{
    g_object_unref(page);
    // Or the memory of the largest pages would stay with the program for good.
    heap_trim();
    return G_SOURCE_REMOVE;
}

static void remove_page(Window *self, Page *page)
{
    store_release_cache(self->context.store);
    // The page's own handler is usually still running.
    g_idle_add_full(G_PRIORITY_HIGH, release_page, g_object_ref(page), NULL);
    gtk_stack_remove(self->stack, GTK_WIDGET(page));
}

static void bookmark_deep_pages(Window *self)
{
    for (guint index = 0; index + PAGES_KEPT_WHOLE < self->layers->len; index++) {
        Layer *layer = layer_at(self, index);
        PageClass *class = layer->page ? APP_PAGE_GET_CLASS(layer->page) : NULL;
        if (class && class->bookmark && class->bookmark(layer->page, &layer->bookmark))
            remove_page(self, g_steal_pointer(&layer->page));
    }
}

static void add_page(Window *self, Page *page)
{
    page_show_back_button(page, self->layers->len > 0);
    g_array_append_vals(self->layers, &(Layer){.page = page}, 1);
    gtk_stack_add_child(self->stack, GTK_WIDGET(page));
}

// Returns its page, which is still in the stack, or NULL if it had a bookmark.
static Page *drop_top_layer(Window *self)
{
    Layer top = *layer_at(self, self->layers->len - 1);
    g_array_set_size(self->layers, self->layers->len - 1);
    if (!top.page)
        top.bookmark.free_state(top.bookmark.state);
    return top.page;
}

static void rebuild_top_page(Window *self)
{
    Bookmark bookmark = layer_at(self, self->layers->len - 1)->bookmark;
    Page *page = bookmark.rebuild(&self->context, bookmark.state);
    drop_top_layer(self);
    add_page(self, page);
}

static void tidy_if_home_is_alone(Window *self)
{
    if (self->layers->len == 1 && g_list_model_get_n_items(gtk_window_get_toplevels()) == 1)
        tidying_start(self->context.store);
    else
        tidying_cancel();
}

void page_push(gpointer page)
{
    Window *self = APP_WINDOW(page_context(page)->window);
    tidying_cancel();
    leave_top_page(self);
    // Or GTK would move the focus off the hidden page later, and undo the new page's choice.
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    // Screen readers would still find a page that is only covered.
    if (self->layers->len > 0)
        gtk_widget_set_visible(GTK_WIDGET(window_top_page(self)), FALSE);
    add_page(self, page);
    enter_top_page(self);
    bookmark_deep_pages(self);
}

static void pop_down_to(Window *self, guint depth)
{
    if (self->layers->len <= depth)
        return;
    leave_top_page(self);
    notice_hide(self->notice);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    while (self->layers->len > depth) {
        Page *page = drop_top_layer(self);
        if (page)
            remove_page(self, page);
    }
    if (!window_top_page(self))
        rebuild_top_page(self);
    enter_top_page(self);
    tidy_if_home_is_alone(self);
}

void page_pop(gpointer page)
{
    Window *self = APP_WINDOW(page_context(page)->window);
    if (page == window_top_page(self))
        pop_down_to(self, MAX(self->layers->len - 1, 1));
}

void window_go_home(Window *self)
{
    pop_down_to(self, 1);
}

static void on_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    page_pop(window_top_page(APP_WINDOW(widget)));
}

static gboolean close_request(GtkWindow *window)
{
    Window *self = APP_WINDOW(window);
    leave_top_page(self);
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    settings_set_number(self->context.settings, &width_setting, width);
    settings_set_number(self->context.settings, &height_setting, height);
    settings_set_flag(self->context.settings, &maximized_setting, gtk_window_is_maximized(window));

    // Pages go first, while the context that they use is whole.
    gtk_window_set_focus(window, NULL);
    while (self->layers->len > 0) {
        Page *page = drop_top_layer(self);
        if (page)
            gtk_stack_remove(self->stack, GTK_WIDGET(page));
    }
    return GTK_WINDOW_CLASS(window_parent_class)->close_request(window);
}

static void finalize(GObject *object)
{
    Window *self = APP_WINDOW(object);
    tidying_cancel();
    g_array_unref(self->layers);
    G_OBJECT_CLASS(window_parent_class)->finalize(object);
}

static void window_class_init(WindowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "window.back", NULL, on_back);
}

static void window_init(Window *self)
{
    self->layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                               "vhomogeneous", FALSE, NULL);
    self->notice = notice_new();
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->stack, NULL);
    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->notice));
    GtkWidget *warning = widget_paragraph("", "storage-warning");
    gtk_widget_set_visible(warning, FALSE);
    self->storage_warning = GTK_LABEL(warning);
    adw_application_window_set_content(
        ADW_APPLICATION_WINDOW(self),
        widget_box(GTK_ORIENTATION_VERTICAL, 0, overlay, warning, NULL));
}

static void restore_size(Window *self)
{
    Settings *settings = self->context.settings;
    int width = settings_number(settings, &width_setting);
    int height = settings_number(settings, &height_setting);
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
    if (monitor) {
        GdkRectangle screen;
        gdk_monitor_get_geometry(monitor, &screen);
        width = MIN(width, screen.width);
        height = MIN(height, screen.height);
    }
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (settings_flag(settings, &maximized_setting))
        gtk_window_maximize(GTK_WINDOW(self));
}

static void on_settings_not_saved(Window *self, const char *cause)
{
    context_toast(&self->context, _("The setting could not be saved: %s"), cause);
}

Window *window_new(GtkApplication *application, Settings *settings, Store *store)
{
    Window *self = g_object_new(TYPE_WINDOW, "application", application, NULL);
    self->context = (Context){GTK_WINDOW(self), settings, store};
    restore_size(self);
    g_signal_connect_object(settings, "save-failed", G_CALLBACK(on_settings_not_saved), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_window_get_toplevels(), "items-changed",
                            G_CALLBACK(tidy_if_home_is_alone), self, G_CONNECT_SWAPPED);
    return self;
}
