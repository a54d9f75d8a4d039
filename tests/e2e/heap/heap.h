// Reads how much of the window's heap is in use. Unlike resident memory, that falls again when
// something is freed, so a leak stands out.
#pragma once

// For programs started from now on in this case.
void heap_watch(void);
int heap_kilobytes(void);
