#include "app/shell/page.h"

#include <glib/gi18n.h>

#include "app/shell/widgets.h"

typedef struct {
    Context *context;
    AdwHeaderBar *header;
    AdwWindowTitle *title;
    GtkWidget *back;
    GtkWidget *content;
    GMenu *menu;
    GSimpleActionGroup *actions;
} PagePrivate;

G_DEFINE_TYPE_WITH_PRIVATE(Page, page, GTK_TYPE_BOX)

static PagePrivate *private_of(gpointer page)
{
    return page_get_instance_private(APP_PAGE(page));
}

static void finalize(GObject *object)
{
    g_object_unref(private_of(object)->menu);
    g_object_unref(private_of(object)->actions);
    G_OBJECT_CLASS(page_parent_class)->finalize(object);
}

static void page_class_init(PageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static GMenuModel *common_section(void)
{
    static GMenu *common;
    if (common)
        return G_MENU_MODEL(common);
    common = g_menu_new();
    g_menu_append(common, _("Library"), "app.library");
    g_menu_append(common, _("Open…"), "app.open");
    g_autoptr(GMenuItem) reopen = g_menu_item_new(_("Reopen with Another Encoding…"), "app.reopen");
    g_menu_item_set_attribute(reopen, "hidden-when", "s", "action-disabled");
    g_menu_append_item(common, reopen);
    g_menu_append(common, _("Preferences"), "app.preferences");
    g_menu_append(common, _("Keyboard Shortcuts"), "app.shortcuts");
    g_menu_append(common, _("About Teahouse"), "app.about");
    return G_MENU_MODEL(common);
}

// Most pages' menus are never opened.
static void build_menu(GtkMenuButton *button, gpointer menu)
{
    if (gtk_menu_button_get_popover(button))
        return;
    g_menu_append_section(menu, NULL, common_section());
    gtk_menu_button_set_menu_model(button, menu);
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(button),
                              gdk_display_is_composited(gdk_display_get_default()));
}

static GtkWidget *main_menu_button(GMenu *menu)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic",
                                     "primary", TRUE, "tooltip-text", _("Main Menu"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), build_menu, g_object_ref(menu),
                                          g_object_unref);
    widget_set_name_for_reader(button, _("Main Menu"));
    return button;
}

static void page_init(Page *self)
{
    PagePrivate *page = private_of(self);
    page->menu = g_menu_new();
    page->actions = g_simple_action_group_new();
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", G_ACTION_GROUP(page->actions));
    page->title = ADW_WINDOW_TITLE(adw_window_title_new("", ""));
    page->header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", page->title, NULL);
    page->back = widget_icon_button("go-previous-symbolic", _("Back"), "window.back");
    adw_header_bar_pack_start(page->header, page->back);
    adw_header_bar_pack_end(page->header, main_menu_button(page->menu));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(page->header));
}

gpointer page_new(GType type, Context *context, const char *title)
{
    Page *self = g_object_new(type, NULL);
    private_of(self)->context = context;
    page_set_title(self, title);
    return self;
}

Context *page_context(gpointer page)
{
    return private_of(page)->context;
}

void page_set_title(gpointer page, const char *title)
{
    adw_window_title_set_title(private_of(page)->title, title);
}

void page_set_subtitle(gpointer page, const char *subtitle)
{
    adw_window_title_set_subtitle(private_of(page)->title, subtitle);
}

const char *page_title(gpointer page)
{
    return adw_window_title_get_title(private_of(page)->title);
}

void page_set_content(gpointer page, GtkWidget *content)
{
    if (private_of(page)->content)
        gtk_box_remove(GTK_BOX(page), private_of(page)->content);
    private_of(page)->content = content;
    gtk_widget_set_vexpand(content, TRUE);
    gtk_box_append(GTK_BOX(page), content);
}

void page_show_back_button(gpointer page, bool shown)
{
    gtk_widget_set_visible(private_of(page)->back, shown);
}

void page_pack_start(gpointer page, GtkWidget *widget)
{
    adw_header_bar_pack_start(private_of(page)->header, widget);
}

void page_pack_end(gpointer page, GtkWidget *widget)
{
    adw_header_bar_pack_end(private_of(page)->header, widget);
}

GMenu *page_menu(gpointer page)
{
    return private_of(page)->menu;
}

void page_add_actions(gpointer page, const GActionEntry *entries, size_t count)
{
    g_action_map_add_action_entries(G_ACTION_MAP(private_of(page)->actions), entries, (int)count,
                                    page);
}

void page_enable_action(gpointer page, const char *name, bool enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(private_of(page)->actions), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

GActionGroup *page_actions(gpointer page)
{
    return G_ACTION_GROUP(private_of(page)->actions);
}
