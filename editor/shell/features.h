#pragma once

#include "editor/collision/collision_feature.h"
#include "editor/files/files_feature.h"
#include "editor/library/library_feature.h"
#include "editor/lighting/lighting_feature.h"
#include "editor/objects/objects_feature.h"
#include "editor/paths/paths_feature.h"

namespace daub {

/// All that the editor can do, a line for each folder. Tools, panels and menu entries come in this order.
struct Features {
    const Workbench bench;

    FilesFeature files{bench};
    PaintingFeature painting{bench};
    PathsFeature paths{bench};
    DecalsFeature decals{bench};
    LibraryFeature library{bench, painting, decals};
    ObjectsFeature objects{bench};
    LightingFeature lighting{bench, files.projects()};
    CollisionFeature collision{bench, files.projects()};
};

} // namespace daub
