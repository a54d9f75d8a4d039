// Chooses the language of all messages.
#pragma once

typedef enum {
    LANGUAGE_SYSTEM,
    LANGUAGE_ENGLISH,
    LANGUAGE_SIMPLIFIED_CHINESE,
    LANGUAGE_TRADITIONAL_CHINESE,
} Language;

// Call from main after paths_init(), before any thread starts.
void language_init(Language wanted);
// The language in use; never LANGUAGE_SYSTEM.
Language language_current(void);
