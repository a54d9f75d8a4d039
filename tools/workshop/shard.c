#include "workshop/shard.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// A shard is these lines of text, then the games. The checksum covers everything after its line.
enum { LINE_MAGIC, LINE_CHECKSUM, LINE_KIND, LINE_RECIPE, LINE_INDEX, HEADER_LINES };
enum { MAX_INDEX = 999999 };

static const char MAGIC[] = "teahouse shard 1";
static const char SUFFIX[] = ".shard";

typedef struct {
    char *bytes;
    size_t size;
    char *lines[HEADER_LINES];
    int index;
    size_t games_offset;
} Shard;

static void shard_clear(Shard *shard)
{
    g_free(shard->bytes);
    for (int i = 0; i < HEADER_LINES; i++)
        g_free(shard->lines[i]);
    *shard = (Shard){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shard, shard_clear)

static char *shard_path(const char *folder, int index)
{
    return g_strdup_printf("%s/%06d%s", folder, index, SUFFIX);
}

static char *checksum_of(const char *bytes, size_t size)
{
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
}

static bool shard_load(const char *path, Shard *shard, Error *error)
{
    g_autoptr(GError) failure = NULL;
    if (!g_file_get_contents(path, &shard->bytes, &shard->size, &failure))
        return error_set(error, "%s", failure->message);
    g_autofree char *checksum = NULL;
    for (int line = 0; line < HEADER_LINES; line++) {
        const char *start = shard->bytes + shard->games_offset;
        const char *end = memchr(start, '\n', shard->size - shard->games_offset);
        if (!end)
            return error_set(error, "%s is not a whole shard", path);
        shard->lines[line] = g_strndup(start, end - start);
        shard->games_offset = end + 1 - shard->bytes;
        if (line == LINE_CHECKSUM)
            checksum = checksum_of(end + 1, shard->size - shard->games_offset);
    }
    if (strcmp(shard->lines[LINE_MAGIC], MAGIC) != 0)
        return error_set(error, "%s is not a shard of this version", path);
    guint64 index = 0;
    if (g_strcmp0(shard->lines[LINE_CHECKSUM], checksum) != 0 ||
        !g_ascii_string_to_unsigned(shard->lines[LINE_INDEX], 10, 0, MAX_INDEX, &index, NULL))
        return error_set(error, "%s is damaged or cut short", path);
    shard->index = (int)index;
    return true;
}

// A copy under another name would be counted twice.
static bool shard_load_filed(const char *folder, const char *path, Shard *shard, Error *error)
{
    if (!shard_load(path, shard, error))
        return false;
    g_autofree char *expected = shard_path(folder, shard->index);
    return strcmp(path, expected) == 0 || error_set(error, "%s is a copy of %s", path, expected);
}

bool shard_is_complete(const char *folder, int index)
{
    g_autofree char *path = shard_path(folder, index);
    g_auto(Shard) shard = {0};
    return shard_load_filed(folder, path, &shard, NULL);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *list_shards(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (g_str_has_suffix(name, SUFFIX))
            g_ptr_array_add(paths, g_strdup_printf("%s/%s", folder, name));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

// Creates the folder if need be, and checks that its first sound shard is of the same run.
static bool claim_folder(const char *folder, const char *kind, const char *recipe, Error *error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return error_set(error, "cannot create %s: %s", folder, g_strerror(errno));
    g_autoptr(GPtrArray) paths = list_shards(folder);
    for (guint i = 0; i < paths->len; i++) {
        g_auto(Shard) shard = {0};
        if (!shard_load(paths->pdata[i], &shard, NULL))
            continue;
        if (g_strcmp0(shard.lines[LINE_KIND], kind) == 0 &&
            g_strcmp0(shard.lines[LINE_RECIPE], recipe) == 0)
            return true;
        return error_set(error, "%s holds another run (%s, %s)", folder, shard.lines[LINE_KIND],
                         shard.lines[LINE_RECIPE]);
    }
    return true;
}

static bool file_shard(const char *folder, int index, const char *bytes, size_t size, Error *error)
{
    if (strcmp(folder, "-") == 0)
        return (fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0) ||
               error_set(error, "cannot write shard %d: %s", index, g_strerror(errno));
    g_autofree char *path = shard_path(folder, index);
    g_autoptr(GError) failure = NULL;
    return g_file_set_contents(path, bytes, (gssize)size, &failure) ||
           error_set(error, "%s", failure->message);
}

static bool make_shard(const ShardRun *run, const char *recipe, const char *folder, int index,
                       Error *error)
{
    Buffer body = {0};
    Buffer games = {0};
    Rng rng = rng_from_seed(rng_mix(rng_mix(run->seed) + (guint64)index));
    run->fill(index, &rng, &games, run->context);
    buffer_printf(&body, "%s\n%s\n%d\n", run->kind, recipe, index);
    if (games.length > 0)
        buffer_append(&body, games.data, games.length);

    g_autofree char *checksum = checksum_of(body.data, body.length);
    Buffer file = {0};
    buffer_printf(&file, "%s\n%s\n", MAGIC, checksum);
    buffer_append(&file, body.data, body.length);
    bool filed = file_shard(folder, index, file.data, file.length, error);
    buffer_clear(&games);
    buffer_clear(&body);
    buffer_clear(&file);
    return filed;
}

bool shard_parse_range(const char *range, int *first, int *last, Error *error)
{
    g_auto(GStrv) ends = g_strsplit(range, "-", 2);
    guint64 low = 0;
    guint64 high = 0;
    if (!ends[0] || !g_ascii_string_to_unsigned(ends[0], 10, 0, MAX_INDEX, &low, NULL) ||
        !g_ascii_string_to_unsigned(ends[1] ? ends[1] : ends[0], 10, low, MAX_INDEX, &high, NULL))
        return error_set(error, "\"%s\" is not a shard number or a range such as 0-99", range);
    *first = (int)low;
    *last = (int)high;
    return true;
}

bool shards_make(const ShardRun *run, const char *folder, const char *range, Error *error)
{
    int first = 0;
    int last = 0;
    bool piped = strcmp(folder, "-") == 0;
    g_autofree char *recipe =
        g_strdup_printf("seed %" G_GUINT64_FORMAT " %s", run->seed, run->recipe);
    if (!shard_parse_range(range, &first, &last, error) ||
        (!piped && !claim_folder(folder, run->kind, recipe, error)))
        return false;
    for (int index = first; index <= last; index++)
        if ((piped || !shard_is_complete(folder, index)) &&
            !make_shard(run, recipe, folder, index, error))
            return false;
    return true;
}

bool shard_accept(const char *folder, const char *path, Error *error)
{
    g_auto(Shard) shard = {0};
    return shard_load(path, &shard, error) &&
           claim_folder(folder, shard.lines[LINE_KIND], shard.lines[LINE_RECIPE], error) &&
           file_shard(folder, shard.index, shard.bytes, shard.size, error);
}

bool shards_read(const char *kind, const char *folder, ShardVisitor *visit, void *context,
                 Error *error)
{
    g_autoptr(GPtrArray) paths = list_shards(folder);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_auto(Shard) shard = {0};
        if (!shard_load_filed(folder, path, &shard, error))
            return false;
        if (g_strcmp0(shard.lines[LINE_KIND], kind) != 0)
            return error_set(error, "%s holds %s, not %s", path, shard.lines[LINE_KIND], kind);
        if (!visit(shard.bytes + shard.games_offset, shard.size - shard.games_offset, context))
            return error_set(error, "%s holds a malformed game", path);
    }
    return paths->len > 0 || error_set(error, "%s holds no shards", folder);
}
