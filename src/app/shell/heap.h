// Keeps the program's memory close to what its screens use.
#pragma once

// Returns freed pages to the system, where the C library has a way.
void heap_trim(void);
