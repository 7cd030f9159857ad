#pragma once

#include "core/base/small_list.h"
#include "core/paint/dab.h"
#include "core/paint/mask_blur.h"
#include "core/paint/scope.h"
#include "core/paint/stroke_path.h"
#include "core/paint/tile_dab.h"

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
    /// `level` and `paint` must outlive the stroke, and only its own edits may change `paint` meanwhile. Cancelling
    /// `progress` ends it.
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
    /// The last edit, which also frees the places of masks that were left empty.
    PaintEdit finish();
    /// The faces that were passed over because they hold all the layers that they can.
    std::size_t fullFaces() const { return m_fullFaces.size(); }

private:
    /// The brush moves `weights`. For a layer they are its mask. For another medium they start at 0, and say how
    /// strongly it acts.
    struct Face {
        Canvas canvas;
        // As the stroke found them.
        DecalImage firstPixels;
        Mask firstMask;
        Mask firstErasure;

        Mask weights;
        Mask erasure;
        SmallList<std::pair<TileIndex, const Sweep*>, 4> waiting;
        std::vector<TileIndex> freshTiles; ///< Their weights have changed since the last edit. They may repeat.
        bool isEdited = false;
    };
    struct TileJob;

    /// The mask that the stroke changes, if any.
    std::optional<LayerId> layer() const;
    bool lowersMask() const { return m_brush.flow.erase && std::holds_alternative<LayerId>(m_medium); }
    void keepToObjectOf(const SurfacePoint& point);
    void sweep(const StrokePath::Piece& piece);
    /// The part of a sweep that falls on one level of detail. What has none goes with the level that shows.
    void sweepLod(const Dab& dab, const SurfacePoint& end, int lod);
    /// Those that take the sweep, in rising order.
    std::vector<FaceId> facesUnder(const Sweep& sweep, const std::vector<TriangleId>& nearby, int lod) const;
    /// None if the face cannot take this stroke.
    std::optional<Face> prepare(FaceId id) const;
    /// Works the sweeps that are waiting into the weights. A tile is much quicker with several than with each in turn.
    void catchUp();
    void workOut(TileJob& job) const;
    void take(TileJob& job);
    /// Brings the canvas up to date with the weights, and says whether that changed it.
    bool applyWeights(Face& face) const;
    /// The same for all faces. Returns those that it changed.
    std::vector<const Face*> updateCanvases();

    const Level& m_level;
    const Paint& m_paint;
    Medium m_medium;
    Brush m_brush;
    Scope m_scope;
    Progress m_progress;
    std::vector<Visibility> m_lodViews; ///< The scope's, at each level of detail.
    std::optional<MipChain> m_tip;
    std::optional<MaskBlur> m_blur;
    MipCache m_decalMips;

    bool m_erasesDerived = false;
    std::optional<std::set<SurfaceId>> m_object; ///< The one that it keeps to.
    StrokePath m_path;
    std::map<FaceId, std::optional<Face>> m_faces;
    std::set<FaceId> m_fullFaces;
    std::vector<Face*> m_freshFaces;
    std::deque<Sweep> m_sweeps; ///< Those that are waiting.
    std::vector<Face*> m_waitingFaces;
    std::size_t m_waitingTiles = 0;
};

} // namespace daub
