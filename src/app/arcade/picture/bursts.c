#include "app/arcade/picture/bursts.h"

#include <math.h>

#include "base/rng.h"

static const double lifetimes[] = {
    [BURST_SHARDS] = 0.5, [BURST_SPARKS] = 0.7, [BURST_RING] = 0.3, [BURST_WORDS] = 1.1};

static void remove_burst(Bursts *bursts, int index)
{
    bursts->count--;
    for (int i = index; i < bursts->count; i++) {
        bursts->items[i] = bursts->items[i + 1];
        bursts->ages[i] = bursts->ages[i + 1];
        bursts->seeds[i] = bursts->seeds[i + 1];
    }
}

void bursts_add(Bursts *bursts, Burst burst)
{
    // New words take the place of those that they would cover.
    for (int i = bursts->count - 1; i >= 0 && burst.kind == BURST_WORDS; i--) {
        const Burst *old = &bursts->items[i];
        if (old->kind == BURST_WORDS && fabs(old->y - burst.y) < 2 * burst.size &&
            fabs(old->x - burst.x) < 8 * burst.size)
            remove_burst(bursts, i);
    }
    if (bursts->count == MAX_BURSTS)
        remove_burst(bursts, bursts->items[0].kind == BURST_WORDS);
    bursts->items[bursts->count] = burst;
    bursts->ages[bursts->count] = -burst.delay;
    bursts->seeds[bursts->count++] = g_random_int();
}

void bursts_age(Bursts *bursts, double seconds)
{
    for (int i = bursts->count - 1; i >= 0; i--) {
        bursts->ages[i] += seconds;
        if (bursts->ages[i] >= lifetimes[bursts->items[i].kind])
            remove_burst(bursts, i);
    }
}

static void add_pieces(cairo_t *cr, const Burst *burst, guint seed, double age, double spread)
{
    Rng rng = rng_from_seed(seed);
    bool sparks = burst->kind == BURST_SPARKS;
    int count = sparks ? 18 : 8;
    for (int i = 0; i < count; i++) {
        double angle = 2 * G_PI * (i + rng_unit(&rng)) / count;
        double distance = burst->size * spread * (0.35 + 0.4 * rng_unit(&rng));
        double x = burst->x + distance * cos(angle);
        double y =
            burst->y + distance * sin(angle) * (sparks ? 1 : 0.7) + burst->size * 0.2 * age * age;
        double length = burst->size * (0.08 + 0.08 * rng_unit(&rng)) * (1 - age * age);
        double width = length * (sparks ? 0.22 : 0.7);
        double spin = sparks ? angle : angle + age * 8 * rng_unit(&rng);
        double dx = cos(spin);
        double dy = sin(spin);
        cairo_move_to(cr, x + dx * length, y + dy * length);
        cairo_line_to(cr, x - dy * width, y + dx * width);
        cairo_line_to(cr, x - dx * length, y - dy * length);
        cairo_line_to(cr, x + dy * width, y - dx * width);
        cairo_close_path(cr);
    }
}

// The variant is a quark for "COLOUR SIZE WORDS". There are only a few dozen of them.
static void paint_words(cairo_t *cr, int variant, bool dark)
{
    char *rest;
    Rgb colour = g_ascii_strtoull(g_quark_to_string(variant), &rest, 16);
    double size = (double)g_ascii_strtoll(rest, &rest, 10);
    ink_text_path(cr, rest + 1, FACE_BOLD, size, 0, 0);
    ink_set(cr, dark ? COLOUR_INK : COLOUR_PAPER, 1);
    cairo_set_line_width(cr, size / 5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    ink_set(cr, glaze_mix(colour, dark ? COLOUR_WHITE : COLOUR_INK, 0.35), 1);
    cairo_fill(cr);
}

static void draw_words(Collage *collage, const Burst *burst, double age, double rise)
{
    g_autofree char *key =
        g_strdup_printf("%x %d %s", burst->colour, (int)burst->size, burst->words);
    double reach = burst->size * (0.35 * (double)strlen(burst->words) + 0.5);
    Area place = {burst->x - reach, burst->y - burst->size * (rise + 1), 2 * reach,
                  2 * burst->size};
    collage_sprite(collage, paint_words, (int)g_quark_from_string(key), place,
                   MIN(1, 4 * (1 - age)));
}

void bursts_draw(const Bursts *bursts, Collage *collage, bool calm)
{
    for (int i = 0; i < bursts->count; i++) {
        const Burst *burst = &bursts->items[i];
        double age = bursts->ages[i] / lifetimes[burst->kind];
        double spread = 1 - pow(1 - age, 3);
        if (age < 0)
            continue;
        if (burst->kind == BURST_WORDS) {
            draw_words(collage, burst, age, calm ? 0 : spread * 1.2);
            continue;
        }
        double reach = burst->size * (0.2 + 0.85 * spread);
        cairo_t *cr = collage_sketch(collage, area_around(burst->x, burst->y, reach));
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
        if (burst->kind == BURST_RING) {
            ink_set(cr, burst->colour, 1 - age);
            ink_circle(cr, burst->x, burst->y, burst->size * spread * 0.9);
            cairo_set_line_width(cr, burst->size * 0.16 * (1 - age));
            cairo_stroke(cr);
        } else {
            ink_set(cr, burst->colour, 1);
            add_pieces(cr, burst, bursts->seeds[i], age, spread);
            cairo_fill(cr);
        }
        cairo_destroy(cr);
    }
}
