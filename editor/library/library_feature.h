#pragma once

#include "editor/library/image_use.h"

namespace daub {

/// The built-in images and the user's folders, to paint and stamp with.
class LibraryFeature {
public:
    LibraryFeature(const Workbench& bench, PaintingFeature& painting, DecalsFeature& decals);

private:
    ImageUse m_use;
};

} // namespace daub
