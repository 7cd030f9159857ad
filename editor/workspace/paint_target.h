#pragma once

#include "editor/workspace/workspace.h"

namespace daub {

/// The place under the pointer, as the paint tools see it.
struct PaintTarget {
    std::optional<SurfacePoint> point; ///< None over empty space, and where nothing can be painted.
    FaceId face;
    QString refusal; ///< Why nothing can be painted there.
};

PaintTarget paintTargetAt(const Workspace& workspace, const Ray& ray);

/// Why the active layer cannot be painted with. Empty if it can.
QString layerRefusal(const Workspace& workspace);

/// What to tell the user before the active layer goes on `face`. Usually nothing.
QString faceNote(const Workspace& workspace, FaceId face, bool erases);

/// Tells the user of faces that were skipped for lack of room, if there were any.
void reportFullFaces(Workspace& workspace, std::size_t count);

} // namespace daub
