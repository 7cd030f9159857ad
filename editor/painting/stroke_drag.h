#pragma once

#include "core/paint/brush/stroke.h"
#include "editor/workspace/tool.h"

namespace daub {

/// A drag that paints along the pointer's path, or if it is straight, from its start to its end. The
/// history calls it `text`.
std::unique_ptr<Drag> makeStrokeDrag(Workspace& workspace, const QString& text, const Medium& medium,
                                     const Brush& brush, bool isStraight);

} // namespace daub
