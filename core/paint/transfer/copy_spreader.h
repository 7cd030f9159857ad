#pragma once

#include "core/image/mip_chain.h"
#include "core/paint/copy_roles.h"

namespace daub {

/// The hand paint of `canvas` as it lies on the face of `map`, which belongs to a copy of the same mesh.
HandPaint seenOnCopy(const Level& level, const Canvas& canvas, const FaceMap& map);

/// The map that a face of a copy gets for the paint of `canvas`: with the same texels if it can, so that the two share
/// their images. Null if the face is too large.
FaceMapPtr mapOnCopy(const Level& level, const Paint& paint, const Canvas& canvas, FaceId face);

/// The faces of `copy` that have some of the triangles of `face`. That is nearly always one.
std::set<FaceId> facesOnCopy(const Level& level, FaceId face, SurfaceId copy);

/// Repeats what one stroke does to the copies of a mesh on all the others.
class CopySpreader {
public:
    /// `level` must outlive this.
    CopySpreader(const Level& level, Paint start, Scope scope);

    /// The paint from before the stroke, which is what the stroke must read.
    const Paint& start() const { return m_start; }
    /// The stroke's next edit, with its copies. A stroke that crosses several copies leaves all its marks on each.
    PaintEdit spread(PaintEdit edit);

private:
    /// The stroke's canvases that have triangles in common with `face`, on any of `fellows`.
    std::vector<const Canvas*> marksFor(FaceId face, const std::vector<SurfaceId>& fellows) const;
    HandPaint withMarks(HandPaint own, const FaceMap& map, const std::vector<const Canvas*>& marks) const;
    void spreadTo(const std::set<FaceId>& faces, const std::vector<SurfaceId>& fellows, PaintEdit& edit);

    const Level& m_level;
    Paint m_start;
    Scope m_scope;
    std::map<FaceId, Canvas> m_marked;   ///< The canvases as the stroke alone has left them.
    std::map<FaceId, FaceMapPtr> m_maps; ///< Of the faces that were spread to.
    MipCache m_mips;
};

} // namespace daub
