// Measures a window from the X server's side, so that any program is measured alike.
//
//     meter first-frame COMMAND...    milliseconds from starting it to its first picture
//     meter watch SECONDS PID...      frames drawn, then each process's CPU time in milliseconds
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_PROCESSES = 16, START_LIMIT_MS = 30000 };
// Drawing that follows other drawing this closely belongs to the same frame.
static const double SAME_FRAME_MS = 4;

static double read_clock(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0) {
        fputs("meter: a process ended while it was measured\n", stderr);
        exit(1);
    }
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

// With no window manager, a window opens in the corner of a black screen. A mapped window is one
// flat colour until it is drawn.
static bool shows_picture(Display *display)
{
    enum { COLUMN = 150, HEIGHT = 250 };
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), COLUMN, 0, 1, HEIGHT, AllPlanes, ZPixmap);
    bool varied = false;
    for (int y = 1; y < HEIGHT; y++)
        varied |= XGetPixel(image, 0, y) != XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return varied;
}

static int first_frame(Display *display, char **command)
{
    while (shows_picture(display))
        poll(NULL, 0, 10);
    double start = read_clock(CLOCK_MONOTONIC), elapsed = 0;
    pid_t child = fork();
    if (child < 0)
        return 1;
    if (child == 0) {
        execvp(command[0], command);
        _exit(127);
    }
    while (!shows_picture(display) && elapsed < START_LIMIT_MS) {
        poll(NULL, 0, 2);
        elapsed = read_clock(CLOCK_MONOTONIC) - start;
    }
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    printf("%.0f\n", elapsed);
    return elapsed >= START_LIMIT_MS;
}

static int count_frames(Display *display, double duration)
{
    int first_event, first_error;
    if (!XDamageQueryExtension(display, &first_event, &first_error))
        return -1;
    XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    // The first report is of the whole screen as it stands.
    XSync(display, True);
    int frames = 0;
    double now, last = 0, end = read_clock(CLOCK_MONOTONIC) + duration;
    while ((now = read_clock(CLOCK_MONOTONIC)) < end) {
        if (!XPending(display)) {
            poll(&(struct pollfd){ConnectionNumber(display), POLLIN, 0}, 1, (int)(end - now) + 1);
            continue;
        }
        XEvent event;
        XNextEvent(display, &event);
        if (event.type != first_event + XDamageNotify)
            continue;
        double drawn = (double)((XDamageNotifyEvent *)&event)->timestamp;
        frames += drawn - last > SAME_FRAME_MS;
        last = drawn;
    }
    return frames;
}

static int watch(Display *display, double seconds, char **pids, int count)
{
    clockid_t clocks[MAX_PROCESSES];
    double before[MAX_PROCESSES];
    for (int i = 0; i < count; i++) {
        if (clock_getcpuclockid((pid_t)strtol(pids[i], NULL, 10), &clocks[i]) != 0)
            return 1;
        before[i] = read_clock(clocks[i]);
    }
    printf("%d", count_frames(display, seconds * 1e3));
    for (int i = 0; i < count; i++)
        printf(" %.1f", read_clock(clocks[i]) - before[i]);
    putchar('\n');
    return 0;
}

int main(int argc, char **argv)
{
    Display *display = XOpenDisplay(NULL);
    if (display && argc > 2 && strcmp(argv[1], "first-frame") == 0)
        return first_frame(display, argv + 2);
    if (display && argc > 3 && argc - 3 <= MAX_PROCESSES && strcmp(argv[1], "watch") == 0)
        return watch(display, strtod(argv[2], NULL), argv + 3, argc - 3);
    fputs("Usage, with an X display: meter first-frame COMMAND... | watch SECONDS PID...\n",
          stderr);
    return 2;
}
