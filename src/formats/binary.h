// Files that are not text, told by their first bytes so that each is refused for what it is.
#pragma once

#include "base/str.h"

// The message that refuses a picture or an archive; NULL for any other file.
const char *rv_refusal_by_signature(RvStr head);

// Whether the bytes have more control codes than text does.
bool rv_is_binary(RvStr head);
