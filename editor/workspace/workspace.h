#pragma once

#include "core/document/live_paint.h"
#include "core/scan/scan.h"
#include "editor/workspace/active_layer.h"
#include "editor/workspace/level_scope.h"
#include "editor/workspace/notices.h"
#include "widgets/render/frame/display.h"

namespace daub {

/// The state that all features share. Each part has its own signals.
struct Workspace {
    Workspace();

    const Paint& paint() const { return document.paint(); }
    /// The project as it is saved: with how it is being looked at.
    Project snapshot() const;

    Document document;
    LivePaint live{document};
    LevelScope scope{document};
    ActiveLayer activeLayer{document};
    Observed<ViewOptions> view{{.showsGrid = true}};
    Observed<ScanPtr> scan;       ///< The one that the project links to. Null until it has been read.
    Observed<QString> exportCost; ///< In a few words. Empty while it is not known.
    Camera camera;                ///< Follows the viewport's.
    bool isOnCollision = false;   ///< Follows the active tool.
    Notices notices;
};

} // namespace daub
