// The Gomoku engine's side of the Gomocup protocol.
#include "engine/gomoku/protocol.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const NetWeights *weights;
    if (!weights)
        weights = net_built_in(NULL);
    FILE *input = size ? fmemopen((void *)data, size, "r") : NULL;
    if (input) {
        protocol_run(input, weights);
        fclose(input);
    }
    return 0;
}
