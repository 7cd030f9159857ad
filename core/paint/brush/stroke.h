#pragma once

#include "core/base/small_list.h"
#include "core/paint/brush/dab.h"
#include "core/paint/brush/mask_blur.h"
#include "core/paint/brush/stroke_path.h"
#include "core/paint/brush/tile_dab.h"
#include "core/paint/scope.h"
#include "core/paint/transfer/copy_spreader.h"

#include <deque>
#include <variant>

namespace daub {

/// A colour for the decal pixels, in sRGB.
struct Pigment {
    glm::dvec4 color{1};
};

/// Blurs a layer's mask over a quarter of the brush's radius.
struct Smoothing {
    LayerId layer;
};

/// What a stroke lays down, or erases.
using Medium = std::variant<LayerId, Pigment, Smoothing>;

/// One stroke of the brush. Each texel gets the greatest coverage that any part of the path gave it, so at the full
/// rate opacity does not build up, however slowly the stroke is drawn or often it crosses itself.
class Stroke {
public:
    /// `level` and `paint` must outlive the stroke, and only the stroke's own edits may change `paint` meanwhile.
    /// Cancelling `progress` ends the stroke.
    Stroke(const Level& level, const Paint& paint, const Medium& medium, Brush brush, Scope scope = {},
           Progress progress = {});
    Stroke(const Stroke&) = delete;
    Stroke& operator=(const Stroke&) = delete;

    /// Puts the brush down at `point`, without a line from where it was. `pressure` is from 0 to 1.
    void dabAt(const SurfacePoint& point, double pressure = 1);
    /// Sweeps the brush in a straight line to `point`.
    void lineTo(const SurfacePoint& point, double pressure = 1);

    /// What has changed since the last call.
    PaintEdit takeEdit();
    /// Ends the stroke and returns its last edit, which also removes the masks that were left empty.
    PaintEdit finish();
    /// How many faces were skipped because they have no room for another layer.
    std::size_t fullFaces() const { return m_fullFaces.size(); }

private:
    /// The stroke's working state on one face. The brush changes `weights`: when painting a layer they are its mask;
    /// for another medium they start at 0, and say how strongly the medium acts.
    struct Face {
        Canvas canvas;
        // The face's images from before the stroke.
        DecalImage firstPixels;
        Mask firstMask;
        Mask firstErasure;

        Mask weights;
        Mask erasure;
        SmallList<std::pair<TileIndex, const Sweep*>, 4> waiting;
        std::vector<TileIndex> freshTiles; ///< Tiles whose weights changed since the last edit. May hold duplicates.
        bool isEdited = false;
    };
    struct TileJob;

    /// The layer whose mask the stroke changes, if any.
    std::optional<LayerId> layer() const;
    bool lowersMask() const { return m_brush.flow.erase && std::holds_alternative<LayerId>(m_medium); }
    void keepToObjectOf(const SurfacePoint& point);
    void sweep(const StrokePath::Segment& piece);
    /// Queues a sweep on one level of detail. Surfaces without levels of detail count as part of the visible one.
    void sweepLod(const Dab& dab, const SurfacePoint& end, int lod);
    /// The faces that the sweep may paint, sorted.
    std::vector<FaceId> facesUnder(const Sweep& sweep, const std::vector<TriangleId>& nearby, int lod) const;
    /// The initial working state for a face. None if the face cannot take this stroke.
    std::optional<Face> prepare(FaceId id) const;
    /// Applies the queued sweeps to the weights. Several sweeps on a tile at once are much quicker than each in turn.
    void catchUp();
    void workOut(TileJob& job) const;
    void take(TileJob& job);
    /// Updates the face's canvas from its weights, and returns whether the canvas changed.
    bool applyWeights(Face& face) const;
    /// Calls applyWeights for all faces, and returns the faces that changed.
    std::vector<const Face*> updateCanvases();

    PaintEdit withCopies(PaintEdit edit) { return m_spreader ? m_spreader->spread(std::move(edit)) : edit; }

    const Level& m_level;
    std::optional<CopySpreader> m_spreader; ///< Set if the scope reaches copies.
    const Paint& m_paint;
    Medium m_medium;
    Brush m_brush;
    Scope m_scope;
    Progress m_progress;
    std::vector<Visibility> m_lodViews; ///< The scope's visibility at each level of detail.
    std::optional<MipChain> m_tip;
    std::optional<MaskBlur> m_blur;
    MipCache m_decalMips;

    bool m_erasesDerived = false;
    std::optional<std::set<SurfaceId>> m_object; ///< The object's surfaces, for Brush::keepsToObject.
    StrokePath m_path;
    std::map<FaceId, std::optional<Face>> m_faces;
    std::set<FaceId> m_fullFaces;
    std::vector<Face*> m_freshFaces;
    std::deque<Sweep> m_sweeps; ///< The sweeps that have not been applied yet.
    std::vector<Face*> m_waitingFaces;
    std::size_t m_waitingTiles = 0;
};

} // namespace daub
