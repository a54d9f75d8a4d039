#include "engine/gomoku/net.h"

NET_FILE_EMBED(gomoku_net_file, GOMOKU_NET_PATH);

const NetWeights *net_built_in(Error *error)
{
    size_t size = (uintptr_t)gomoku_net_file_end - (uintptr_t)gomoku_net_file;
    return net_file_open(&NET_FORMAT, gomoku_net_file, size, error);
}
