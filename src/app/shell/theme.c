#include "app/shell/theme.h"

#include <stdint.h>

#include "app/compat.h"
#include "app/shell/heap.h"

static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_PREFER_LIGHT,
                                         ADW_COLOR_SCHEME_FORCE_LIGHT, ADW_COLOR_SCHEME_FORCE_DARK};

const ChoiceSetting theme_setting = {"general", "theme", 0,
                                     (const char *const[]){"system", "light", "dark", NULL}};

enum { HEAP_SLACK_BYTES = 512 * 1024 };

// SIZE_MAX after a change of theme.
static size_t heap_when_packed;

static void apply_scheme(Settings *settings)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[settings_choice(settings, &theme_setting)]);
}

static GBytes *style_sheet(const char *name)
{
    g_autofree char *path = g_strconcat("/org/teahouse/Teahouse/css/", name, NULL);
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void load_style(GtkCssProvider *provider)
{
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    g_autoptr(GBytes) colours = style_sheet(dark ? "night.css" : "day.css");
    g_autoptr(GBytes) rules = style_sheet("teahouse.css");
    // Without a compositor, a popover's shadow and corners are drawn black.
    const char *opaque =
        gdk_display_is_composited(gdk_display_get_default())
            ? ""
            : "popover > contents, popover > arrow { box-shadow: none; border-radius: 0; }";
    g_autofree char *css =
        g_strconcat(g_bytes_get_data(colours, NULL), g_bytes_get_data(rules, NULL), opaque, NULL);
    compat_load_css(provider, css);
}

static void on_dark_changed(GtkCssProvider *provider)
{
    load_style(provider);
    heap_when_packed = SIZE_MAX;
}

void theme_pack(void)
{
    if (heap_when_packed <= heap_in_use() + HEAP_SLACK_BYTES)
        return;
    // libadwaita reads its style sheet only on a change. No frame is drawn between these two.
    AdwStyleManager *manager = adw_style_manager_get_default();
    AdwColorScheme scheme = adw_style_manager_get_color_scheme(manager);
    bool dark = adw_style_manager_get_dark(manager);
    adw_style_manager_set_color_scheme(manager, dark ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                     : ADW_COLOR_SCHEME_FORCE_DARK);
    adw_style_manager_set_color_scheme(manager, scheme);
    heap_when_packed = heap_in_use();
}

void theme_install(Settings *settings)
{
    apply_scheme(settings);
    g_signal_connect(settings, "changed::general-theme", G_CALLBACK(apply_scheme), NULL);

    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    load_style(provider);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(on_dark_changed), provider, G_CONNECT_SWAPPED);
    // A fading text cursor redraws at the frame rate, by default for ten seconds after each move.
    g_object_set(gtk_settings_get_default(), "gtk-cursor-blink-timeout", 1, NULL);
    gtk_window_set_default_icon_name(APP_ID);
}
