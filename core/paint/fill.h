#pragma once

#include "core/paint/brush.h"
#include "core/paint/paint.h"
#include "core/paint/scope.h"

namespace daub {

/// How far a fill spreads from the face that was clicked.
enum class FillExtent { Face, Object, Material };

/// As scripts spell them.
inline constexpr std::array fillExtentNames{"face", "object", "material"};

/// Those of them that take paint, and do not lie wholly above the height cut.
std::vector<FaceId> facesToFill(const Level& level, FaceId clicked, FillExtent extent, const Scope& scope);

struct Fill {
    PaintEdit edit;
    std::size_t fullFaces = 0; ///< Passed over, because they hold all the layers that they can.
};

/// This costs no memory, however large they are.
Fill fillFaces(const Level& level, const Paint& paint, const std::vector<FaceId>& faces, LayerId layer,
               const Flow& flow);

} // namespace daub
