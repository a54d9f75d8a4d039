#include "app/arcade/input/keys.h"

#include <glib/gi18n.h>

// Linux numbers keys by their place, under X11 and Wayland alike. Elsewhere, and for keys that are
// the same in every layout, the default is looked up by its symbol.
#ifdef __linux__
#define PLACE(keycode) keycode
#else
#define PLACE(keycode) 0
#endif

static const struct {
    const char *name;
    const char *title;
    guint symbol;
    guint place;
} defaults[ACTION_KEYS] = {
    {"up", N_("Up"), GDK_KEY_Up, 0},
    {"right", N_("Right"), GDK_KEY_Right, 0},
    {"down", N_("Down"), GDK_KEY_Down, 0},
    {"left", N_("Left"), GDK_KEY_Left, 0},
    {"second-up", N_("Up, or second player"), GDK_KEY_w, PLACE(25)},
    {"second-right", N_("Right, or second player"), GDK_KEY_d, PLACE(40)},
    {"second-down", N_("Down, or second player"), GDK_KEY_s, PLACE(39)},
    {"second-left", N_("Left, or second player"), GDK_KEY_a, PLACE(38)},
    {"go", N_("Launch or pause"), GDK_KEY_space, 0},
    {"pause", N_("Pause"), GDK_KEY_p, PLACE(33)},
};

static NumberSetting setting_for(Action action)
{
    return (NumberSetting){"keys", defaults[action].name, 0, 0, G_MAXUINT16};
}

static guint bound_key(Settings *settings, Action action)
{
    NumberSetting setting = setting_for(action);
    guint chosen = settings_number(settings, &setting);
    if (chosen || defaults[action].place)
        return chosen ? chosen : defaults[action].place;
    g_autofree GdkKeymapKey *keys = NULL;
    int count = 0;
    gdk_display_map_keyval(gdk_display_get_default(), defaults[action].symbol, &keys, &count);
    return count > 0 ? keys[0].keycode : 0;
}

Action keys_action(Settings *settings, guint keycode)
{
    for (Action action = 0; action < ACTION_KEYS; action++) {
        if (bound_key(settings, action) == keycode)
            return action;
    }
    return ACTION_NONE;
}

static void store_key(Settings *settings, Action action, guint keycode)
{
    NumberSetting setting = setting_for(action);
    settings_set_number(settings, &setting, (int)keycode);
}

void keys_bind(Settings *settings, Action action, guint keycode)
{
    Action holder = keys_action(settings, keycode);
    if (holder != ACTION_NONE)
        store_key(settings, holder, bound_key(settings, action));
    store_key(settings, action, keycode);
}

void keys_reset(Settings *settings)
{
    for (Action action = 0; action < ACTION_KEYS; action++)
        settings_set_text(settings, "keys", defaults[action].name, NULL);
}

const char *keys_action_title(Action action)
{
    return _(defaults[action].title);
}

char *keys_label(Settings *settings, Action action)
{
    guint keycode = bound_key(settings, action);
    guint symbol = 0;
    if (!gdk_display_translate_key(gdk_display_get_default(), keycode, 0, 0, &symbol, NULL, NULL,
                                   NULL))
        return g_strdup_printf("#%u", keycode);
    static const char *const arrows[] = {"←", "↑", "→", "↓"};
    if (symbol >= GDK_KEY_Left && symbol <= GDK_KEY_Down)
        return g_strdup(arrows[symbol - GDK_KEY_Left]);
    return gtk_accelerator_get_label(symbol, 0);
}
