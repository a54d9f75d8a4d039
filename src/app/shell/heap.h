// Keeps the program's memory close to what its screens use.
#pragma once

#include <stddef.h>

// Call it before any thread starts.
void heap_configure(void);
// In bytes, or 0 where the C library does not say.
size_t heap_in_use(void);
// Returns freed pages to the system, where the C library has a way.
void heap_trim(void);
