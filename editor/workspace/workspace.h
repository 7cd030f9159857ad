#pragma once

#include "core/collision/scan/scan.h"
#include "core/document/live_paint.h"
#include "editor/workspace/active_layer.h"
#include "editor/workspace/level_scope.h"
#include "editor/workspace/notices.h"
#include "widgets/render/frame/display.h"

namespace daub {

/// The state that all features share. Each part has its own signals.
struct Workspace {
    Workspace();

    const Paint& paint() const { return document.paint(); }

    Document document;
    LivePaint live{document};
    LevelScope scope{document};
    ActiveLayer activeLayer{document};
    Observed<ViewOptions> view{{.showsGrid = true}};
    Observed<ScanPtr> scan;       ///< The scan that the project links to. Null until it has been read.
    Observed<QString> exportCost; ///< The export's cost in a few words. Empty while it is not known.
    Notices notices;
};

} // namespace daub
