#include "app/arcade/stage.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/arcade/frame-log.h"
#include "app/shell/widgets.h"

const FlagSetting reduced_motion_setting = {"arcade", "reduced-motion", false};

struct Feedback {
    Settings *settings;
    Bursts bursts;
    double field_width;
    bool calm;
};

struct _Stage {
    GtkWidget parent;
    const ArcadeGame *game;
    Collage *collage;
    Scene scene;
    Feedback feedback;
    FrameHandler handler;
    gpointer owner;
    guint tick_id;
    gint64 last_frame_us;
};

G_DEFINE_FINAL_TYPE(Stage, stage, GTK_TYPE_WIDGET)

void feedback_sound(Feedback *feedback, Sound sound, int step, double x)
{
    sound_play_at(feedback->settings, sound, step, CLAMP(2 * x / feedback->field_width - 1, -1, 1));
}

void feedback_burst(Feedback *feedback, Burst burst)
{
    if (!feedback->calm || burst.kind == BURST_WORDS)
        bursts_add(&feedback->bursts, burst);
}

static bool is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static void snapshot(GtkWidget *widget, GtkSnapshot *target)
{
    Stage *self = APP_STAGE(widget);
    if (!self->scene.state ||
        !collage_begin(self->collage, target, self->game->field_size(self->scene.state),
                       gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                       gtk_widget_get_scale_factor(widget), is_dark()))
        return;
    self->scene.calm = self->feedback.calm;
    self->game->draw(&self->scene, self->collage);
    bursts_draw(&self->feedback.bursts, self->collage, self->feedback.calm);
    collage_end(self->collage);
    frame_log_count(self->handler != NULL);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    Stage *self = APP_STAGE(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (self->last_frame_us)
        bursts_age(&self->feedback.bursts, (double)(now - self->last_frame_us) / G_USEC_PER_SEC);
    self->last_frame_us = now;
    if (self->handler)
        self->handler(self->owner, now);
    gtk_widget_queue_draw(widget);
    if (self->handler || self->feedback.bursts.count > 0)
        return G_SOURCE_CONTINUE;
    self->tick_id = 0;
    return G_SOURCE_REMOVE;
}

static void wake(Stage *self)
{
    if (self->tick_id)
        return;
    self->last_frame_us = 0;
    self->tick_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static void on_look_changed(Stage *self)
{
    gboolean desktop_animates;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &desktop_animates, NULL);
    self->feedback.calm =
        !desktop_animates || settings_flag(self->feedback.settings, &reduced_motion_setting);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void stage_class_init(StageClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void stage_init(Stage *self)
{
    self->collage = collage_new_for_widget(GTK_WIDGET(self));
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, "width-request", 260,
                 "height-request", 200, NULL);
    widget_set_name_for_reader(self, _("Playing field"));
}

Stage *stage_new(const ArcadeGame *game, Settings *settings)
{
    Stage *self = g_object_new(TYPE_STAGE, NULL);
    self->game = game;
    self->feedback.settings = settings;
    g_signal_connect_object(settings, "changed", G_CALLBACK(on_look_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(on_look_changed), self, G_CONNECT_SWAPPED);
    on_look_changed(self);
    return self;
}

void stage_show(Stage *self, Scene scene)
{
    self->scene = scene;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void stage_animate(Stage *self, FrameHandler handler, gpointer owner)
{
    self->handler = handler;
    self->owner = owner;
    if (handler)
        wake(self);
}

void stage_react(Stage *self, const void *state, const SimEvents *events)
{
    self->feedback.field_width = self->game->field_size(state).width;
    for (int i = 0; i < events->count; i++)
        self->game->react(state, &events->items[i], &self->feedback);
}

void stage_celebrate(Stage *self)
{
    static const Rgb colours[] = {COLOUR_GOLD, COLOUR_CINNABAR, COLOUR_JADE, COLOUR_BLOSSOM};
    FieldSize field = self->game->field_size(self->scene.state);
    for (int i = 0; i < 10; i++) {
        feedback_burst(&self->feedback,
                       (Burst){.kind = BURST_SPARKS,
                               .x = field.width * g_random_double_range(0.1, 0.9),
                               .y = field.height * g_random_double_range(0.1, 0.45),
                               .size = field.height * 0.2,
                               .colour = colours[i % G_N_ELEMENTS(colours)],
                               .delay = 0.14 * i});
    }
    wake(self);
}

void stage_clear_effects(Stage *self)
{
    self->feedback.bursts.count = 0;
}

bool stage_locate(Stage *self, double *x, double *y)
{
    return collage_locate(self->collage, x, y);
}

void stage_paint(const ArcadeGame *game, const void *state, cairo_t *cr, int width, int height)
{
    g_autoptr(Collage) collage = collage_new();
    GtkSnapshot *target = gtk_snapshot_new();
    // The picture may be replayed on a denser screen than `cr` tells of.
    if (collage_begin(collage, target, game->field_size(state), width, height, 2, is_dark())) {
        game->draw(&(Scene){.state = state, .phase = 1}, collage);
        collage_end(collage);
    }
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(target);
    if (node)
        gsk_render_node_draw(node, cr);
}
