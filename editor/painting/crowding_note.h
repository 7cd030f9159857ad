#pragma once

#include "editor/workspace/workbench.h"
#include "widgets/controls/form.h"

namespace daub {

/// Says when faces cannot hold all the layers that rules and paths give them, and can stripe those in the view.
class CrowdingNote : public Form {
public:
    explicit CrowdingNote(const Workbench& bench);
};

} // namespace daub
