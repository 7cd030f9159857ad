#pragma once

#include "core/paint/paint.h"
#include "core/paint/scope.h"

namespace daub {

/// Puts `layer` on top, under an id of its own.
PaintEdit addLayer(const Paint& paint, Layer layer);
/// Replaces the layer that has the same id. Its erasures go if the rules that they were made in do.
PaintEdit changeLayer(const Paint& paint, const Layer& layer);
/// Puts the layers of another project on top. One whose name is taken replaces that layer, and takes over its paint.
PaintEdit addLayersFrom(const Paint& paint, const std::vector<Layer>& layers);
/// Takes the layer away, with its paths and all that was painted with it.
PaintEdit removeLayer(const Paint& paint, LayerId id);
/// Takes away what was painted and erased by hand with the layer, on the surfaces that take paint.
PaintEdit clearLayer(const Paint& paint, LayerId id, const Scope& scope);
/// Puts a copy called `name` just above the layer, with its paths, and its paint on every face that has room for it.
PaintEdit duplicateLayer(const Paint& paint, LayerId id, const QString& name);
PaintEdit moveLayer(const Paint& paint, LayerId id, std::size_t position);

/// Stands for the decals among the rows of the stack.
inline constexpr LayerId decalsRow;
/// The rows of the stack, lowest first: each layer, and decalsRow.
std::vector<LayerId> stackOf(const Paint& paint);
/// Puts the rows of the stack in another order.
PaintEdit restack(const Paint& paint, const std::vector<LayerId>& rows);

} // namespace daub
