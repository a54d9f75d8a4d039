#include "arcade/replay_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "Teahouse replay"
enum { FORMAT_VERSION = 1, SPANS_A_LINE = 16 };

void replay_write_head(const Replay *replay, Buffer *text)
{
    buffer_printf(text, MAGIC " %d\ngame %s %d\nseed %" PRIu64 "\n", FORMAT_VERSION,
                  replay->sim->name, replay->sim->version, replay->seed);
    // Bars fence each line, so that trimming spaces from the file does it no harm.
    for (const char *line = replay->settings;; line++) {
        int length = (int)strcspn(line, "\n");
        buffer_printf(text, "|%.*s|\n", length, line);
        line += length;
        if (!*line)
            break;
    }
}

void replay_write_ticks(const Replay *replay, int first_tick, Buffer *text)
{
    int on_line = 0;
    for (int tick = first_tick; tick < replay->ticks;) {
        const ReplaySpan *span = &replay->spans[replay_span_at(replay, tick)];
        int check = tick / REPLAY_CHECK_INTERVAL;
        int check_tick = (check + 1) * REPLAY_CHECK_INTERVAL;
        int end = span->end < check_tick ? span->end : check_tick;
        buffer_printf(text, "%s %" PRIx32, on_line++ ? "" : "in", span->input);
        if (end - tick > 1)
            buffer_printf(text, "*%d", end - tick);
        tick = end;
        if (on_line == SPANS_A_LINE || tick == check_tick || tick == replay->ticks) {
            buffer_printf(text, "\n");
            on_line = 0;
        }
        if (tick == check_tick)
            buffer_printf(text, "check %016" PRIx64 "\n", replay->checks[check]);
    }
}

static uint64_t seal(const Replay *replay)
{
    return SIM_FOLD(replay->digest, replay->ticks, replay->score, (int64_t)replay->hash);
}

void replay_write_end(const Replay *replay, Buffer *text)
{
    buffer_printf(text, "end %d %d %016" PRIx64 " %016" PRIx64 "\n", replay->ticks, replay->score,
                  replay->hash, seal(replay));
}

void replay_write(const Replay *replay, Buffer *text)
{
    replay_write_head(replay, text);
    replay_write_ticks(replay, 0, text);
    replay_write_end(replay, text);
}

// What is left to read of one line.
typedef struct {
    const char *at;
    const char *end;
} Line;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static Line take_line(ReplayReader *reader)
{
    replay_reader_at_end(reader);
    Line line = {reader->at, reader->at};
    while (line.end < reader->end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    reader->at = line.end + (line.end < reader->end && *line.end == '\r');
    reader->at += reader->at < reader->end && *reader->at == '\n';
    reader->line++;
    while (line.end > line.at && is_blank(line.end[-1]))
        line.end--;
    return line;
}

static bool take_word(Line *line, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(line->end - line->at) < length || memcmp(line->at, word, length) != 0)
        return false;
    line->at += length;
    return true;
}

static bool take_number(Line *line, unsigned base, uint64_t max, uint64_t *number)
{
    while (take_word(line, " "))
        continue;
    const char *start = line->at;
    for (*number = 0; line->at < line->end; line->at++) {
        static const char digits[] = "0123456789abcdef";
        const char *digit = memchr(digits, *line->at, base);
        if (!digit)
            break;
        uint64_t value = digit - digits;
        if (value > max || *number > (max - value) / base)
            return false;
        *number = *number * base + value;
    }
    return line->at > start;
}

static bool take_last_number(Line *line, unsigned base, uint64_t *number)
{
    return take_number(line, base, UINT64_MAX, number) && line->at == line->end;
}

ReplayReader replay_reader(const char *text, size_t length)
{
    const char *start = text ? text : "";
    Line all = {start, start + length};
    take_word(&all, "\xEF\xBB\xBF");
    return (ReplayReader){.at = all.at, .end = all.end};
}

bool replay_reader_at_end(ReplayReader *reader)
{
    for (; reader->at < reader->end && is_blank(*reader->at); reader->at++)
        reader->line += *reader->at == '\n';
    return reader->at == reader->end;
}

bool replay_reader_at_head(ReplayReader *reader)
{
    return !replay_reader_at_end(reader) && take_word(&(Line){reader->at, reader->end}, MAGIC);
}

void replay_reader_skip(ReplayReader *reader)
{
    while (!replay_reader_at_end(reader) && !replay_reader_at_head(reader))
        take_line(reader);
}

static const Sim *read_game(ReplayReader *reader, const Sim *const *sims)
{
    Line line = take_line(reader);
    uint64_t version;
    reader->fault = REPLAY_FOREIGN;
    if (!take_word(&line, MAGIC))
        return NULL;
    reader->fault = REPLAY_DAMAGED;
    if (!take_number(&line, 10, UINT64_MAX, &version) || version == 0)
        return NULL;
    if (version > FORMAT_VERSION) {
        reader->fault = REPLAY_NEWER;
        return NULL;
    }
    if (line.at != line.end)
        return NULL;
    line = take_line(reader);
    if (!take_word(&line, "game "))
        return NULL;
    for (; *sims; sims++) {
        if (!take_word(&line, (*sims)->name) || !take_last_number(&line, 10, &version))
            continue;
        if (version > (uint64_t)(*sims)->version)
            reader->fault = REPLAY_NEWER;
        return version == (uint64_t)(*sims)->version ? *sims : NULL;
    }
    return NULL;
}

static char *read_settings(ReplayReader *reader)
{
    Buffer settings = {0};
    for (int count = 0; !replay_reader_at_end(reader) && *reader->at == '|'; count++) {
        Line line = take_line(reader);
        size_t length = line.end - line.at;
        if (length < 2 || line.end[-1] != '|' || memchr(line.at, '\0', length)) {
            buffer_clear(&settings);
            return NULL;
        }
        buffer_append(&settings, "\n", count > 0);
        buffer_append(&settings, line.at + 1, length - 2);
    }
    return buffer_take(&settings);
}

static bool read_inputs(Line *line, Replay *replay)
{
    do {
        uint64_t input;
        uint64_t ticks = 1;
        if (!take_number(line, 16, UINT32_MAX, &input) ||
            (take_word(line, "*") && !take_number(line, 10, REPLAY_MAX_TICKS, &ticks)) ||
            ticks == 0 || replay->ticks + ticks > REPLAY_MAX_TICKS)
            return false;
        replay_add_input(replay, (SimInput)input, (int)ticks);
    } while (line->at < line->end);
    return true;
}

static bool read_end(Line *line, Replay *replay)
{
    uint64_t ticks;
    uint64_t score;
    uint64_t written_seal;
    if (!take_number(line, 10, INT32_MAX, &ticks) || !take_number(line, 10, INT32_MAX, &score) ||
        !take_number(line, 16, UINT64_MAX, &replay->hash) ||
        !take_last_number(line, 16, &written_seal))
        return false;
    replay->score = (int)score;
    return (int)ticks == replay->ticks && written_seal == seal(replay) &&
           replay->check_count == replay->ticks / REPLAY_CHECK_INTERVAL;
}

static bool read_ticks(ReplayReader *reader, Replay *replay)
{
    while (!replay_reader_at_head(reader)) {
        Line line = take_line(reader);
        uint64_t hash;
        if (take_word(&line, "end "))
            return read_end(&line, replay);
        if (take_word(&line, "check ")) {
            if (!take_last_number(&line, 16, &hash))
                return false;
            replay_add_check(replay, hash);
        } else if (!take_word(&line, "in ") || !read_inputs(&line, replay)) {
            return false;
        }
    }
    return false;
}

Replay *replay_read(ReplayReader *reader, const Sim *const *sims)
{
    const Sim *sim = read_game(reader, sims);
    if (!sim)
        return NULL;
    Line line = take_line(reader);
    uint64_t seed;
    if (!take_word(&line, "seed ") || !take_last_number(&line, 10, &seed))
        return NULL;
    char *settings = read_settings(reader);
    if (!settings)
        return NULL;
    Replay *replay = replay_new(sim, settings, seed);
    free(settings);
    if (read_ticks(reader, replay))
        return replay;
    replay_free(replay);
    return NULL;
}

const char *replay_fault_format(ReplayFault fault)
{
    switch (fault) {
    case REPLAY_FOREIGN:
        return TRANSLATABLE("This is not a Teahouse replay (line %d).");
    case REPLAY_NEWER:
        return TRANSLATABLE("This replay comes from a newer version of Teahouse (line %d).");
    default:
        return TRANSLATABLE("This replay is damaged (found at line %d).");
    }
}
