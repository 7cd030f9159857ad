#pragma once

#include "core/base/progress.h"
#include "core/level/surface.h"

#include <span>

namespace daub {

/// Identifies a face by its surface and its lowest triangle index, which do not depend on the order of finding faces.
struct FaceId {
    SurfaceId surface;
    std::uint32_t firstTriangle = 0;

    auto operator<=>(const FaceId&) const = default;
};

using TriangleList = std::vector<std::uint32_t>;

/// A surface's triangles, grouped into what the artist paints. A face is a set of edge-connected triangles whose
/// normals lie within 30 degrees of its largest one's, and whose projection along that axis does not overlap itself.
/// Vertices are welded by position, so a UV seam does not split a face.
class FaceSet {
public:
    FaceSet() = default;
    /// Each of `given` is taken as a face just as it is; the other triangles are grouped around them.
    FaceSet(const Surface& surface, const std::vector<TriangleList>& given, const Progress& progress);

    std::size_t size() const { return m_starts.size() - 1; }
    /// A face's triangles, in rising order.
    std::span<const std::uint32_t> operator[](std::size_t face) const
    {
        return std::span(m_triangles).subspan(m_starts[face], m_starts[face + 1] - m_starts[face]);
    }
    /// The index of the face that `triangle` is in.
    std::optional<std::size_t> numberOf(std::uint32_t triangle) const;
    /// The triangles of the face that `triangle` is in. Empty for a degenerate triangle that is in no face.
    std::span<const std::uint32_t> faceOf(std::uint32_t triangle) const;

private:
    void add(const TriangleList& triangles);

    std::vector<std::uint32_t> m_faceOfTriangle;
    TriangleList m_triangles;
    std::vector<std::uint32_t> m_starts{0};
};

} // namespace daub
