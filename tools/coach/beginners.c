// Prints games between the four lowest levels, one transcript a line. They stand in for beginners.
#include <stdio.h>

#include "notation/transcript.h"
#include "players.h"

const char TOOL_NAME[] = "beginners";

enum { WEAK_LEVELS = 4 };

int main(int count, char **words) {
    int64_t games = 0;
    int64_t seed = 0;
    if (count != 3 || !rv_str_number(rv_str(words[1]), INT32_MAX, &games) ||
        !rv_str_number(rv_str(words[2]), INT32_MAX, &seed)) {
        (void)fputs("Usage: beginners GAMES SEED\n", stderr);
        return 2;
    }
    for (int64_t number = 0; number < games; number++) {
        RvRandom random = {(uint64_t)(seed << 32 | number)};
        const int players[2] = {1 + (int)(number % WEAK_LEVELS),
                                1 + (int)(number / WEAK_LEVELS % WEAK_LEVELS)};
        RvGame game;
        rv_game_init(&game, rv_standard_start());
        play_out(&game, players, &random);
        char memory[2 * RV_MAX_MOVES + 1];
        RvBuffer transcript = RV_BUFFER(memory);
        rv_put_transcript(&transcript, &game, game.length);
        (void)puts(memory);
    }
    return 0;
}
