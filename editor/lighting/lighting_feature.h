#pragma once

#include "editor/workspace/workbench.h"

namespace daub {

/// The sun and the exposure of the lit view.
class LightingFeature {
public:
    explicit LightingFeature(const Workbench& bench);

private:
    void showControls(const Workbench& bench);

    Observed<Lighting> m_lighting;
};

} // namespace daub
