#include "wrap.h"

#include "base/utf8.h"
#include "output.h"

enum { NARROWEST = 50, WIDEST = 100, WRAPPED_BYTES = 32 * 1024 };

int cli_width_of(RvStr text) {
    int width = 0;
    while (text.size > 0) {
        const uint32_t character = rv_utf8_next(&text);
        width += character >= 0xac00 && character <= 0xd7a3 ? 2 : 1;
    }
    return width;
}

void cli_print_wrapped(RvStr line, int indent) {
    const int terminal = cli_terminal_size(stdout).columns;
    const int columns = terminal < WIDEST ? terminal : WIDEST;
    char memory[WRAPPED_BYTES];
    RvBuffer wrapped = RV_BUFFER(memory);
    for (int column = 0; line.size > 0;) {
        const RvStr word = rv_str_cut(&line, ' ');
        if (columns >= NARROWEST && column > indent && column + 1 + cli_width_of(word) >= columns) {
            rv_put_char(&wrapped, '\n');
            for (column = 1; column <= indent; column++) {
                rv_put_char(&wrapped, ' ');
            }
        } else if (column++ > 0) {
            rv_put_char(&wrapped, ' ');
        }
        rv_put_str(&wrapped, word);
        column += cli_width_of(word);
    }
    cli_print_line(stdout, rv_buffer_str(&wrapped));
}
