// Keeps the program's memory close to what its screens use.
#pragma once

// Call it before any thread starts.
void heap_configure(void);
// Returns freed pages to the system, where the C library has a way.
void heap_trim(void);
