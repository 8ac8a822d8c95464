// All that a front end draws, as JSON. web/core/reply.ts gives its shape.
#pragma once

#include "app/state.h"
#include "base/json.h"

void rv_json_view(RvJson *json, const char *key, const RvApp *app);
