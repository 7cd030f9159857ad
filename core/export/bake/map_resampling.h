#pragma once

#include "core/export/bake/span_sampling.h"

namespace daub {

/// The normals that a normal map gives along `run`, in the world, with the material's normal scale applied.
void sampleNormals(const PixelRun& run, const Material& material, const MaterialMap& map, const MipChain& chain,
                   const SpanOf<glm::vec3>& meshNormals, SpanOf<glm::vec3>& normals);
/// Writes normals as a normal map in the page's tangent frame.
void encodeNormals(const PixelRun& run, const FaceMap& face, const SpanOf<glm::vec3>& meshNormals,
                   const SpanOf<glm::vec3>& normals, Rgba8* pixels);

/// Writes `map`, as it shows along `run`, to `pixels`. A normal map is turned into the page's tangent frame, with the
/// material's normal scale applied.
void resampleMap(const PixelRun& run, const FaceMap& face, const Material& material, const MaterialMap& map,
                 const MipChain& chain, Rgba8* pixels);

} // namespace daub
