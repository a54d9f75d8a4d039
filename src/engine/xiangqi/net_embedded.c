#include "engine/xiangqi/net.h"

NET_FILE_EMBED(xiangqi_net, NET_PATH);

const Net *net_embedded(Error *error)
{
    size_t size = (uintptr_t)xiangqi_net_end - (uintptr_t)xiangqi_net;
    return net_file_open(&NET_FORMAT, xiangqi_net, size, error);
}
