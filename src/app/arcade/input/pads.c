#include "app/arcade/input/pads.h"

#include "app/arcade/sdl.h"

enum {
    MAX_PADS = 4,
    POLL_MS = 30,
    START_DELAY_MS = 150, // Finding pads can be slow, so the page is drawn first.
    SEARCH_POLLS = 100,   // A new device takes a moment to become readable.
    DEAD_ZONE = 6000,
    TURN_LEAN = 18000,
};

typedef struct {
    SDL_GameController *controller;
    unsigned held; // A bit for each Action.
} Pad;

static struct {
    PadHandler handler;
    gpointer owner;
    bool started;
    Pad pads[MAX_PADS];
    int count;
    guint source;
    int searches_left;
    GFileMonitor *devices;
} hub;

static unsigned read_pad(SDL_GameController *controller, bool second)
{
    static const SDL_GameControllerButton cross[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
    int x = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX);
    int y = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY);
    const int leans[] = {-y, x, y, -x};
    unsigned held = 0;
    for (unsigned i = 0; i < G_N_ELEMENTS(cross); i++) {
        bool leaning = leans[i] > TURN_LEAN && leans[i] >= MAX(ABS(x), ABS(y));
        if (leaning || SDL_GameControllerGetButton(controller, cross[i]))
            held |= 1U << (i + (second ? ACTION_SECOND_UP : ACTION_UP));
    }
    if (SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_A))
        held |= 1U << ACTION_GO;
    if (SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_START))
        held |= 1U << ACTION_PAUSE;
    return held;
}

static void report(Pad *pad, unsigned held)
{
    unsigned changed = pad->held ^ held;
    pad->held = held;
    for (Action action = 0; action < ACTION_KEYS; action++) {
        if (changed >> action & 1U && hub.handler)
            hub.handler(hub.owner, action, held >> action & 1U);
    }
}

static void plug(int device)
{
    if (hub.count == MAX_PADS ||
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)))
        return;
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (controller)
        hub.pads[hub.count++] = (Pad){controller, 0};
}

static void read_pads(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            plug(event.cdevice.which);
    }
    for (int i = hub.count - 1; i >= 0; i--) {
        Pad *pad = &hub.pads[i];
        if (SDL_GameControllerGetAttached(pad->controller)) {
            report(pad, read_pad(pad->controller, i == 1));
            continue;
        }
        report(pad, 0);
        SDL_GameControllerClose(pad->controller);
        memmove(pad, pad + 1, (--hub.count - i) * sizeof *pad);
    }
}

static gboolean on_timer(gpointer unused)
{
    read_pads();
    if (hub.count > 0 || hub.searches_left-- > 0)
        return G_SOURCE_CONTINUE;
    hub.source = 0;
    return G_SOURCE_REMOVE;
}

void pads_poll(void)
{
    if (!hub.handler || !hub.started)
        return;
    read_pads();
    if (!hub.source && (hub.count > 0 || hub.searches_left > 0))
        hub.source = g_timeout_add(POLL_MS, on_timer, NULL);
}

static void on_devices_changed(void)
{
    hub.searches_left = SEARCH_POLLS;
    pads_poll();
}

static void start(gpointer unused)
{
    hub.source = 0;
    hub.started = hub.started || sdl_start(SDL_INIT_GAMECONTROLLER);
    // Without this folder, a new pad is noticed once play goes on.
    g_autoptr(GFile) folder = g_file_new_for_path("/dev/input");
    if (!hub.devices && g_file_query_exists(folder, NULL)) {
        hub.devices = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
        if (hub.devices)
            g_signal_connect(hub.devices, "changed", on_devices_changed, NULL);
    }
    pads_poll();
}

void pads_listen(PadHandler handler, gpointer owner)
{
    hub.handler = handler;
    hub.owner = owner;
    g_clear_handle_id(&hub.source, g_source_remove);
    if (handler)
        hub.source = g_timeout_add_once(START_DELAY_MS, start, NULL);
}

double pads_lean(void)
{
    int x = hub.count ? SDL_GameControllerGetAxis(hub.pads[0].controller, SDL_CONTROLLER_AXIS_LEFTX)
                      : 0;
    double size = MAX(0, ABS(x) - DEAD_ZONE) / (double)(SDL_JOYSTICK_AXIS_MAX - DEAD_ZONE);
    return x < 0 ? -size : size;
}
