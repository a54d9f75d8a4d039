#include "engine/xiangqi/protocol/options.h"

#include <inttypes.h>
#include <string.h>

#include "base/mem.h"
#include "engine/common/output.h"
#include "engine/common/text.h"

typedef enum { TYPE_SPIN, TYPE_CHECK, TYPE_STRING, TYPE_BUTTON } Type;

typedef struct {
    const char *names[2]; // by Dialect; NULL where it is not offered
    Type type;
    int64_t initial, low, high;
} Definition;

static const Definition DEFINITIONS[OPTIONS] = {
    [OPTION_HASH] =
        {{"Hash", "hashsize"}, TYPE_SPIN, DEFAULT_HASH_MEGABYTES, 1, MAX_HASH_MEGABYTES},
    [OPTION_THREADS] = {{"Threads", "threads"}, TYPE_SPIN, 1, 1, MAX_THREADS},
    [OPTION_MULTI_PV] = {{"MultiPV", "multipv"}, TYPE_SPIN, 1, 1, MAX_STEPS},
    [OPTION_LEVEL] = {{"Level", "level"}, TYPE_SPIN, LEVEL_FULL, LEVEL_FULL, LEVEL_HIGHEST},
    [OPTION_SEED] = {{"Seed", "seed"}, TYPE_SPIN, 0, 0, INT32_MAX},
    [OPTION_OVERHEAD] = {{"Move Overhead", "moveoverhead"}, TYPE_SPIN, 10, 0, 5000},
    [OPTION_PONDER] = {{"Ponder", "ponder"}, TYPE_CHECK, false, 0, 1},
    [OPTION_BOOK] = {{"OwnBook", "usebook"}, TYPE_CHECK, true, 0, 1},
    [OPTION_MILLISECONDS] = {{NULL, "usemillisec"}, TYPE_CHECK, true, 0, 1},
    [OPTION_NET_FILE] = {{"EvalFile", "evalfile"}, TYPE_STRING, 0, 0, 0},
    [OPTION_CLEAR] = {{"Clear Hash", "newgame"}, TYPE_BUTTON, 0, 0, 0},
};

void options_reset(Session *session)
{
    for (int option = 0; option < OPTIONS; option++)
        session->options[option] = DEFINITIONS[option].initial;
}

void options_print(Dialect dialect)
{
    const char *prefix = dialect == DIALECT_UCI ? "option name" : "option";
    for (int option = 0; option < OPTIONS; option++) {
        const Definition *definition = &DEFINITIONS[option];
        const char *name = definition->names[dialect];
        if (!name)
            continue;
        if (definition->type == TYPE_SPIN)
            output_line("%s %s type spin default %" PRId64 " min %" PRId64 " max %" PRId64, prefix,
                        name, definition->initial, definition->low, definition->high);
        else if (definition->type == TYPE_CHECK)
            output_line("%s %s type check default %s", prefix, name,
                        definition->initial ? "true" : "false");
        else
            output_line("%s %s type %s", prefix, name,
                        definition->type == TYPE_STRING ? "string default <empty>" : "button");
    }
}

void options_drop_net(Session *session)
{
    if (session->loaded_net)
        engine_set_net(session->engine, session->embedded_net);
    free(session->loaded_net);
    session->loaded_net = NULL;
}

static bool load_net(Session *session, const char *path, Error *error)
{
    Net *net = *path && !text_is(path, "<empty>") ? mem_alloc(1, sizeof *net) : NULL;
    if (net && !net_file_read(&NET_FORMAT, path, net, error)) {
        free(net);
        return false;
    }
    options_drop_net(session);
    if (net)
        engine_set_net(session->engine, net);
    session->loaded_net = net;
    return true;
}

static bool read_value(const Session *session, Option option, const char *name, const char *text,
                       int64_t *value, Error *error)
{
    const Definition *definition = &DEFINITIONS[option];
    if (definition->type == TYPE_CHECK) {
        *value = text_is(text, "true") || text_is(text, "on") || text_is(text, "1");
        return *value || text_is(text, "false") || text_is(text, "off") || text_is(text, "0") ||
               error_set(error, "%s must be true or false, not '%.40s'", name, text);
    }
    // In UCCI a size or a thread count of 0 leaves the choice to the engine.
    if (session->dialect == DIALECT_UCCI && definition->low > 0 && text_is(text, "0")) {
        *value = definition->initial;
        return true;
    }
    // Managers keep a spin in 32 bits, but a wider seed does no harm.
    int64_t high = option == OPTION_SEED ? INT64_MAX : definition->high;
    return text_to_integer(text, definition->low, high, value) ||
           error_set(error, "%s must be a number from %" PRId64 " to %" PRId64 ", not '%.40s'",
                     name, definition->low, definition->high, text);
}

static bool apply(Session *session, Option option, const char *name, const char *text, Error *error)
{
    if (option == OPTION_NET_FILE)
        return load_net(session, text, error);
    if (option == OPTION_CLEAR) {
        engine_new_game(session->engine);
        return true;
    }
    int64_t value = 0;
    if (!read_value(session, option, name, text, &value, error))
        return false;
    if (option == OPTION_HASH && !engine_set_hash(session->engine, (int)value))
        return error_set(error, "there is no memory for a hash table of %" PRId64 " MB", value);
    if (option == OPTION_THREADS)
        engine_set_threads(session->engine, (int)value);
    session->options[option] = value;
    return true;
}

static const char *trimmed(char *text)
{
    text += strspn(text, " \t");
    for (char *end = text + strlen(text); end > text && (end[-1] == ' ' || end[-1] == '\t');)
        *--end = '\0';
    return text;
}

bool options_set(Session *session, char *arguments, Error *error)
{
    char name[64] = "";
    const char *word = text_next_word(&arguments);
    if (text_is(word, "name")) {
        while ((word = text_next_word(&arguments)) && !text_is(word, "value")) {
            size_t length = strlen(name);
            snprintf(name + length, sizeof name - length, "%s%s", length ? " " : "", word);
        }
    } else if (word) {
        snprintf(name, sizeof name, "%s", word);
    }
    if (!*name)
        return error_set(error, "setoption needs the name of an option");

    for (Option option = 0; option < OPTIONS; option++) {
        const char *const *names = DEFINITIONS[option].names;
        if (text_is(names[DIALECT_UCI], name) || text_is(names[DIALECT_UCCI], name))
            return apply(session, option, name, trimmed(arguments), error);
    }
    // Managers of several games name the one they want.
    if (text_is(name, "UCI_Variant"))
        return text_is(trimmed(arguments), "xiangqi") ||
               error_set(error, "the only variant is xiangqi");
    return error_set(error, "unknown option '%s'", name);
}
