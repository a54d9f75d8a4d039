// Pango and cairo keep each font and character that any screen has shown.
#pragma once

// Frees those that are out of use. They are loaded again when needed.
void font_caches_release(void);
