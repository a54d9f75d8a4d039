// GTK's OpenGL renderer manages a few frames a second on software GL, where cairo manages sixty.
// GSK_RENDERER, when the user sets it, is left alone.
#pragma once

// Before GTK starts: with no graphics device at all, spares the time and memory of loading GL.
void renderer_choose_early(void);
// Before the first window: asks the GL driver whether it is a software one.
void renderer_choose(void);
