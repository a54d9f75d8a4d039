// The container of both engines' weights. A 32-byte little-endian header (magic "TEANET", container
// version, kind, layout version, size, checksum) precedes the weights, which the engine lays out.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { NET_FILE_HEADER_BYTES = 32 };

typedef struct {
    char kind[8]; // "gomoku" or "xiangqi"
    uint32_t layout_version;
    size_t bytes; // of the weights alone
} NetFormat;

// Returns the weights inside `file`, or NULL with the cause.
const void *net_file_open(const NetFormat *format, const void *file, size_t size, Error *error);
// Copies the weights of the file at `path` into `weights`, which a failure leaves untouched.
bool net_file_read(const NetFormat *format, const char *path, void *weights, Error *error);
bool net_file_write(const NetFormat *format, const char *path, const void *weights, Error *error);
// Names a net.
uint64_t net_file_checksum(const void *weights, size_t size);

#if defined(__APPLE__)
#define NET_SECTION ".const_data"
#elif defined(_WIN32)
#define NET_SECTION ".section .rdata,\"dr\""
#else
#define NET_SECTION ".section .rodata"
#endif

// Compiles the file at `path` in, as the bytes from `name` to `name_end`; its weights are aligned
// to
// 32. Neither ninja nor ccache sees the dependency, so have the build put the file's hash in a
// -D flag, with fs.hash(), and register the file with fs.read() or configure_file().
#define NET_FILE_EMBED(name, path)                                                                 \
    __asm__(NET_SECTION "\n.balign 64\n" #name ":\n.incbin \"" path "\"\n" #name "_end:\n.text");  \
    extern const unsigned char name[] __asm__(#name) __attribute__((visibility("hidden")));        \
    extern const unsigned char name##_end[] __asm__(#name "_end")                                  \
        __attribute__((visibility("hidden")))
