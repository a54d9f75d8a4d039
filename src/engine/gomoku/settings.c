#include "engine/gomoku/settings.h"

#include <inttypes.h>
#include <stddef.h>
#include <time.h>

#include "engine/common/clock.h"
#include "engine/common/text.h"
#include "engine/gomoku/level.h"

enum { DEFAULT_TURN_MS = 5000, EXPECTED_MOVES = 18 };

// Gomocup's bit 2 means a continuous game, which nobody plays; Yixin-Board sends it for Renju.
enum { BIT_EXACTLY_FIVE = 1, BIT_YIXIN_RENJU = 2, BIT_RENJU = 4, BIT_CARO = 8, ALL_RULE_BITS = 15 };

#define KEY(name) #name, offsetof(Settings, name)

static const struct {
    const char *name;
    size_t offset;
    int64_t low;
    int64_t high;
} KEYS[] = {
    {KEY(timeout_turn), 0, INT64_MAX},
    {KEY(timeout_match), 0, INT64_MAX},
    {KEY(time_left), INT64_MIN, INT64_MAX},
    {KEY(time_increment), 0, INT64_MAX},
    {KEY(max_memory), 0, INT64_MAX},
    {KEY(max_node), -1, INT64_MAX},
    {KEY(max_depth), -1, INT32_MAX},
    {KEY(thread_num), 0, INT32_MAX},
    {KEY(level), 0, LEVEL_TOP},
    {KEY(seed), INT64_MIN, INT64_MAX},
    {KEY(show_detail), 0, 3},
};

Settings settings_default(void)
{
    return (Settings){.timeout_turn = LIMIT_NONE,
                      .timeout_match = LIMIT_NONE,
                      .time_left = LIMIT_NONE,
                      .seed = (int64_t)(rng_mix((uint64_t)time(NULL)) >> 2U) + clock_now_ms()};
}

static bool set_rule(Settings *settings, const char *value, Error *error)
{
    int64_t bits;
    if (!text_to_integer(value, 0, ALL_RULE_BITS, &bits))
        return error_set(error, "rule must be 0 (freestyle), 1 (standard), 4 (Renju) or 9 (Caro)");
    bool renju = bits & (BIT_RENJU | BIT_YIXIN_RENJU);
    if (renju && (bits & BIT_CARO))
        return error_set(error, "rule %d asks for both Renju and Caro", (int)bits);
    settings->rule = renju                     ? RULE_RENJU
                     : bits & BIT_CARO         ? RULE_CARO
                     : bits & BIT_EXACTLY_FIVE ? RULE_STANDARD
                                               : RULE_FREESTYLE;
    return true;
}

bool settings_set(Settings *settings, const char *key, const char *value, Error *error)
{
    if (!key)
        return error_set(error, "INFO needs a key and a value");
    if (text_is(key, "rule"))
        return set_rule(settings, value, error);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        int64_t number;
        if (!text_is(key, KEYS[i].name))
            continue;
        if (!text_to_integer(value, INT64_MIN, INT64_MAX, &number))
            return error_set(error, "%s must be a whole number", KEYS[i].name);
        if (number < KEYS[i].low || number > KEYS[i].high)
            return error_set(error, "%s must be from %" PRId64 " to %" PRId64, KEYS[i].name,
                             KEYS[i].low, KEYS[i].high);
        *(int64_t *)((char *)settings + KEYS[i].offset) = number;
    }
    return true;
}

static int64_t limit_of(int64_t setting)
{
    return setting > 0 ? setting : LIMIT_NONE;
}

Request settings_request(const Settings *settings, int empty_points)
{
    Request request = engine_default_request();
    request.level = (int)settings->level;
    request.seed = (uint64_t)settings->seed;
    request.threads = clamp_int((int)settings->thread_num, 1, MAX_THREADS);
    request.max_memory = settings->max_memory;

    SearchLimits *limits = &request.limits;
    limits->nodes = limit_of(settings->max_node);
    limits->depth = limit_of(settings->max_depth);
    limits->move_time = settings->timeout_turn;
    if (settings->timeout_match != 0) {
        limits->time_left =
            settings->time_left != LIMIT_NONE ? settings->time_left : settings->timeout_match;
        limits->increment = settings->time_increment;
        limits->moves_to_go = min_int(EXPECTED_MOVES, empty_points / 2 + 1);
    }
    bool limited = request.level || limits->nodes != LIMIT_NONE || limits->depth != LIMIT_NONE ||
                   limits->time_left != LIMIT_NONE;
    if (!limited && limits->move_time == LIMIT_NONE)
        limits->move_time = DEFAULT_TURN_MS;
    return request;
}
