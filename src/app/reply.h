// The answer to a command: the view, what to animate and say, what to store, and when to wake.
#pragma once

#include "app/state.h"

// Room for any reply.
enum { RV_REPLY_BYTES = 128 * 1024 };

// The texts that it hands over for storing count as stored from then on.
void rv_put_reply(RvBuffer *out, RvApp *app);
