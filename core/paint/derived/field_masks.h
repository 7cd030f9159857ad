#pragma once

#include "core/paint/derived/field.h"
#include "core/paint/derived/survey.h"

namespace daub {

struct FaceWeights {
    FaceId face;
    Weights weights;
};

/// One layer's rules, or one path, may have this many nodes. Beyond that they all lie further apart.
inline constexpr double maxFieldNodes = 16e6;
/// And they may cover this many tiles, apart from those that have the usual weight of their face.
inline constexpr qint64 maxFieldTiles = qint64(1) << 23;

/// Rules or a path would cover more than can be held.
class TooMuchPaint : public std::exception {};

struct FieldMasks {
    std::vector<std::pair<FaceMapPtr, Mask>> masks;
    int finestLevel = 0;      ///< More than 0 if they have been kept coarser than they would need.
    bool missesFaces = false; ///< Some faces that have weight are too large for a canvas.
};

/// Works weights out on the canvases that `paint` has or would have. `weightsFor` gives them with no fade narrower
/// than so many metres. Throws TooMuchPaint.
FieldMasks masksOf(const std::function<std::vector<FaceWeights>(double leastFadeMetres)>& weightsFor,
                   const Survey& survey, const Paint& paint, Sharpness sharpness, const Progress& progress);

} // namespace daub
