#pragma once

#include "editor/workspace/workbench.h"

namespace daub {

/// Finding, hiding and locking the level's objects.
class ObjectsFeature {
public:
    explicit ObjectsFeature(const Workbench& bench);
};

} // namespace daub
