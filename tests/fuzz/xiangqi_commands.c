// The Xiangqi engine's side of UCI and UCCI.
#include <stdio.h>
#include <string.h>

#include "engine/xiangqi/protocol/session.h"
#include "fuzz/fuzz.h"

// These take as long as they are asked to, or open files.
static bool is_left_out(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return strstr(lower, "perft") || strstr(lower, "bench") || strstr(lower, "file");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Net *net;
    if (!net)
        net = net_embedded(NULL);
    if (size == 0 || is_left_out(data, size))
        return 0;
    FILE *terminal = stdin;
    stdin = fmemopen((void *)data, size, "r");
    Engine *engine = engine_new(net, 1);
    session_run(engine, net);
    engine_free(engine);
    fclose(stdin);
    stdin = terminal;
    return 0;
}
