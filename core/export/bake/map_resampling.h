#pragma once

#include "core/export/bake/span_sampling.h"

namespace daub {

/// Writes `map`, as it shows along `run`, to `pixels`. A normal map is turned into the page's tangent frame, with the
/// material's normal scale applied.
void resampleMap(const PixelRun& run, const FaceMap& face, const Material& material, const MaterialMap& map,
                 const MipChain& chain, Rgba8* pixels);

} // namespace daub
