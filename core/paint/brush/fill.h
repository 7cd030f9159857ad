#pragma once

#include "core/paint/brush/brush.h"
#include "core/paint/paint.h"
#include "core/paint/scope.h"

namespace daub {

/// How far a fill spreads from the face that was clicked.
enum class FillExtent { Face, Object, Material };

/// The names of FillExtent in paint scripts.
inline constexpr std::array fillExtentNames{"face", "object", "material"};

/// The faces within `extent` of the clicked one that take paint and are not wholly above the height cut, and the same
/// faces of the copies that the scope reaches.
std::vector<FaceId> facesToFill(const Level& level, const Paint& paint, FaceId clicked, FillExtent extent,
                                const Scope& scope);

struct Fill {
    PaintEdit edit;
    std::size_t fullFaces = 0; ///< How many faces were skipped because they have no room for another layer.
};

/// Fills `faces` with a layer. A fill takes no memory, however large the faces are.
Fill fillFaces(const Level& level, const Paint& paint, const std::vector<FaceId>& faces, LayerId layer,
               const Flow& flow);
/// Fills the faces that facesToFill gives. A fill of an object or a material is remembered as that.
Fill fillFrom(const Level& level, const Paint& paint, FaceId clicked, FillExtent extent, const Scope& scope,
              LayerId layer, const Flow& flow);

/// The mask after a fill. None if the fill changes nothing.
std::optional<Mask> filledMask(const Mask& before, const Flow& flow);

} // namespace daub
