// The app's one way in: a command and the time. app/command_table.h lists the commands.
#pragma once

#include "app/state.h"

// The catalogues must outlive the app; the first is used until a `language` command picks another.
// The ids of new games are drawn from `seed`.
void rv_app_init(RvApp *app, const RvCatalog *catalogs, size_t catalog_count, uint64_t seed);

// `data` carries what people wrote or stored, such as a name or a link, so that none of it is ever
// read as a command. What happened is left in app->happened.
void rv_app_run(RvApp *app, RvStr command, RvStr data, RvMoment now);
