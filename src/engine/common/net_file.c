#include "engine/common/net_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights are used as they are stored");

enum { CONTAINER_VERSION = 1 };

typedef struct {
    char magic[6];
    uint16_t container_version;
    char kind[8];
    uint32_t layout_version;
    uint32_t bytes;
    uint64_t checksum;
} Header;

_Static_assert(sizeof(Header) == NET_FILE_HEADER_BYTES, "the header has no padding");

static Header header_for(const NetFormat *format)
{
    Header header = {
        .magic = {'T', 'E', 'A', 'N', 'E', 'T'},
        .container_version = CONTAINER_VERSION,
        .layout_version = format->layout_version,
        .bytes = (uint32_t)format->bytes,
    };
    memcpy(header.kind, format->kind, sizeof header.kind);
    return header;
}

// FNV-1a.
uint64_t net_file_checksum(const void *weights, size_t size)
{
    const unsigned char *bytes = weights;
    uint64_t hash = 0xCBF29CE484222325ULL;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 0x100000001B3ULL;
    return hash;
}

static bool check(const NetFormat *format, const unsigned char *file, size_t size, Error *error)
{
    Header expected = header_for(format);
    Header found = {0};
    if (size >= sizeof found)
        memcpy(&found, file, sizeof found);
    if (memcmp(found.magic, expected.magic, sizeof found.magic) != 0)
        return error_set(error, "not a Teahouse net");
    if (memcmp(found.kind, expected.kind, sizeof found.kind) != 0)
        return error_set(error, "not a %.8s net", format->kind);
    if (found.container_version != CONTAINER_VERSION ||
        found.layout_version != expected.layout_version)
        return error_set(error, "the net has version %u.%u, but this engine reads %u.%u",
                         found.container_version, found.layout_version, expected.container_version,
                         expected.layout_version);
    if (found.bytes != expected.bytes || size != sizeof found + format->bytes)
        return error_set(error, "the net has the wrong size");
    if (found.checksum != net_file_checksum(file + sizeof found, format->bytes))
        return error_set(error, "the net is damaged: its checksum is wrong");
    return true;
}

const void *net_file_open(const NetFormat *format, const void *file, size_t size, Error *error)
{
    const unsigned char *bytes = file;
    return check(format, bytes, size, error) ? bytes + NET_FILE_HEADER_BYTES : NULL;
}

bool net_file_read(const NetFormat *format, const char *path, void *weights, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "cannot open %s: %s", path, strerror(errno));
    // One byte more than fits, to notice a file that is too long.
    size_t capacity = NET_FILE_HEADER_BYTES + format->bytes + 1;
    void *contents = mem_alloc(capacity, 1);
    size_t size = fread(contents, 1, capacity, file);
    fclose(file);

    const void *found = net_file_open(format, contents, size, error);
    bool valid = found != NULL;
    if (valid)
        memcpy(weights, found, format->bytes);
    free(contents);
    return valid;
}

bool net_file_write(const NetFormat *format, const char *path, const void *weights, Error *error)
{
    Header header = header_for(format);
    header.checksum = net_file_checksum(weights, format->bytes);
    FILE *file = fopen(path, "wb");
    if (!file)
        return error_set(error, "cannot create %s: %s", path, strerror(errno));
    bool written = fwrite(&header, sizeof header, 1, file) == 1 &&
                   fwrite(weights, format->bytes, 1, file) == 1;
    if (fclose(file) != 0 || !written)
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    return true;
}
