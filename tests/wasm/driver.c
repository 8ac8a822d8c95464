// The native twin of app.wasm. Each line of input is "MS<tab>COMMAND<tab>DATA", with the data's
// line ends written as \r, and each line of output is a reply.
#include <stdio.h>
#include <string.h>

#include "app/app.h"
#include "app/reply.h"
#include "language.h"

int main(void) {
    static RvApp app;
    static char line[32 * 1024];
    static char reply[RV_REPLY_BYTES];
    rv_app_init(&app, CLI_CATALOGS, CLI_CATALOG_COUNT, 1);
    while (fgets(line, sizeof line, stdin) != NULL) {
        RvStr data = {line, strcspn(line, "\n")};
        RvBuffer out = RV_BUFFER(reply);
        RvMoment now = {.date = 20261225140309};
        for (char *end = strchr(line, '\r'); end != NULL; end = strchr(end, '\r')) {
            *end = '\n';
        }
        if (!rv_str_number(rv_str_cut(&data, '\t'), INT64_MAX, &now.ms)) {
            return 1;
        }
        const RvStr command = rv_str_cut(&data, '\t');
        rv_app_run(&app, command, data, now);
        rv_put_reply(&out, &app);
        puts(reply);
    }
    return 0;
}
