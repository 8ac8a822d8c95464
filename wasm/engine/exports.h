#pragma once

#include "engine/engine.h"

// From `init` on.
extern RvEngine *module_engine;
