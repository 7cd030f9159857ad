#pragma once

#include "core/paint/rules/fields/field.h"
#include "core/paint/rules/fields/survey.h"

namespace daub {

struct FaceWeights {
    FaceId face;
    Weights weights;
};

/// The most nodes for one layer's rules, or one path. Beyond this limit, all the nodes are spaced further apart.
inline constexpr double maxFieldNodes = 16e6;
/// The most tiles for one layer's rules, or one path, not counting tiles that have their face's background weight.
inline constexpr qint64 maxFieldTiles = qint64(1) << 23;

/// Rules or a path would cover more than can be held.
class TooMuchPaint : public std::exception {};

struct FieldMasks {
    std::vector<std::pair<FaceMapPtr, Mask>> masks;
    int finestLevel = 0;      ///< Above 0 if the masks were kept coarser than they need to be sharp.
    bool missesFaces = false; ///< Some faces that have weight are too large for a canvas.
};

/// Evaluates weights into masks, on the canvases that `paint` has or would have. `weightsFor` returns the weights, with
/// no fade narrower than `leastFadeMetres`. Throws TooMuchPaint.
FieldMasks masksOf(const std::function<std::vector<FaceWeights>(double leastFadeMetres)>& weightsFor,
                   const Survey& survey, const Paint& paint, Sharpness sharpness, const Progress& progress);

} // namespace daub
