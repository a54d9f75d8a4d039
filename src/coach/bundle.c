// The puzzles that come with the program.
#include <stdlib.h>
#include <string.h>

#include "coach/puzzle-data.h"
#include "coach/puzzle.h"

// A prime larger than any bundle, so that striding by it visits every puzzle.
enum { DAILY_STRIDE = 100003, RATING_SPREAD = 120 };

GStrv puzzles_bundled(const Rules *rules)
{
    g_autofree char *path = g_strdup_printf("/org/teahouse/puzzles/%s.tsv", rules->name);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(puzzle_data_get_resource(), path, 0, NULL);
    g_auto(GStrv) rows = g_strsplit(g_bytes_get_data(bytes, NULL), "\n", -1);
    g_autoptr(GStrvBuilder) puzzles = g_strv_builder_new();
    for (char **row = rows; *row; row++) {
        if (**row && **row != '#')
            g_strv_builder_add(puzzles, *row);
    }
    return g_strv_builder_end(puzzles);
}

Puzzle *puzzles_daily(const Rules *rules, const GDate *day)
{
    g_auto(GStrv) rows = puzzles_bundled(rules);
    guint64 index = (guint64)g_date_get_julian(day) * DAILY_STRIDE % g_strv_length(rows);
    return puzzle_from_text(rules, rows[index]);
}

typedef struct {
    const char *row;
    int distance;
} Candidate;

static int by_distance(const void *a, const void *b)
{
    return ((const Candidate *)a)->distance - ((const Candidate *)b)->distance;
}

Puzzle *puzzles_choose(const Rules *rules, int rating, GHashTable *tried, GRand *random)
{
    g_auto(GStrv) rows = puzzles_bundled(rules);
    size_t count = g_strv_length(rows);
    g_autofree Candidate *candidates = g_new(Candidate, count);
    for (size_t i = 0; i < count; i++) {
        int own = (int)g_ascii_strtoll(strchr(rows[i], '\t') + 1, NULL, 10);
        candidates[i] =
            (Candidate){rows[i], abs(own - rating) + g_rand_int_range(random, 0, RATING_SPREAD)};
    }
    qsort(candidates, count, sizeof *candidates, by_distance);
    for (size_t i = 0; i < count; i++) {
        g_autoptr(Puzzle) puzzle = puzzle_from_text(rules, candidates[i].row);
        gint64 key = puzzle_key(puzzle);
        if (!g_hash_table_contains(tried, &key))
            return g_steal_pointer(&puzzle);
    }
    return puzzle_from_text(rules, candidates[0].row);
}
