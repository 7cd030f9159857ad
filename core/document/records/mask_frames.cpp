#include "core/document/records/mask_frames.h"

#include "core/base/error.h"

#include <numeric>

namespace daub {

namespace {

constexpr std::size_t mostProjections = 64;

class Fitter {
public:
    Fitter(const Surface& surface, const std::vector<glm::vec2>& uvs, glm::ivec2 size)
        : m_surface(surface), m_uvs(uvs), m_size(size)
    {
    }

    /// The least-squares map from the world to texels. None if the triangles have no area, in either space.
    std::optional<glm::dmat4x2> fit(const TriangleList& triangles) const
    {
        glm::dvec3 facing(0);
        glm::dvec3 centre(0);
        glm::dvec2 centreTexel(0);
        const double share = 1 / (3 * double(triangles.size()));
        for (const std::uint32_t triangle : triangles)
            facing += areaVector(m_surface.worldTriangle(triangle));
        forEachCorner(triangles, [&](glm::dvec3 point, glm::dvec2 texel) {
            centre += point * share;
            centreTexel += texel * share;
        });
        glm::dmat3 spread(0);
        glm::dmat3x2 together(0);
        forEachCorner(triangles, [&](glm::dvec3 point, glm::dvec2 texel) {
            spread += glm::outerProduct(point - centre, point - centre);
            together += glm::outerProduct(texel - centreTexel, point - centre);
        });
        // A flat face leaves the change of texels along its normal undetermined. This sets it to zero.
        const glm::dvec3 normal = unitOr(facing, {});
        spread += glm::outerProduct(normal, normal) * (spread[0][0] + spread[1][1] + spread[2][2]) * 1e-9;
        const glm::dmat3x2 linear = together * glm::inverse(spread);
        const glm::dmat2x3 rows = glm::transpose(linear);
        if (!std::isnormal(glm::length(glm::cross(rows[0], rows[1]))))
            return {};
        return glm::dmat4x2(linear[0], linear[1], linear[2], centreTexel - linear * centre);
    }

    bool explains(const glm::dmat4x2& texelFromWorld, const TriangleList& triangles) const
    {
        bool isClose = true;
        forEachCorner(triangles, [&](glm::dvec3 point, glm::dvec2 texel) {
            isClose = isClose && glm::distance(texelFromWorld * glm::dvec4(point, 1), texel) < 2;
        });
        return isClose;
    }

    MaskedFace faceOf(TriangleList triangles, const glm::dmat4x2& texelFromWorld) const
    {
        Box2 reach;
        forEachCorner(triangles, [&](glm::dvec3, glm::dvec2 texel) { reach.add(texel); });
        const glm::dvec2 before = glm::max(glm::ceil(-reach.min - 0.25), 0.0);
        const glm::dvec2 size = before + glm::max(glm::ceil(reach.max - 0.25), m_size);
        if (!(std::max(size.x, size.y) <= maxCanvasSide))
            throw Error(Tr::tr("its mask coordinates reach too far"));
        MaskedFace face{std::move(triangles), {texelFromWorld * m_surface.worldFromObject, size}, before};
        face.frame.texelFromObject[3] += before;
        return face;
    }

private:
    template <class Visit>
    void forEachCorner(const TriangleList& triangles, const Visit& visit) const
    {
        for (const std::uint32_t triangle : triangles)
            for (const std::uint32_t vertex : m_surface.vertices(triangle))
                visit(m_surface.worldPosition(vertex), glm::dvec2(m_uvs[vertex]) * m_size);
    }

    const Surface& m_surface;
    const std::vector<glm::vec2>& m_uvs;
    glm::dvec2 m_size;
};

} // namespace

std::vector<MaskedFace> fitMaskFrames(const Surface& surface, const std::vector<glm::vec2>& maskUvs,
                                      glm::ivec2 maskSize)
{
    const Fitter fitter(surface, maskUvs, maskSize);
    TriangleList all(surface.mesh->triangleCount());
    std::iota(all.begin(), all.end(), 0);
    if (const auto whole = fitter.fit(all); whole && fitter.explains(*whole, all))
        return {fitter.faceOf(std::move(all), *whole)};

    std::vector<std::pair<glm::dmat4x2, TriangleList>> groups;
    for (const std::uint32_t triangle : all) {
        const std::optional<glm::dmat4x2> own = fitter.fit({triangle});
        if (!own)
            continue;
        const auto joins = [&](const auto& group) {
            const glm::dvec3 normal = unitOr(areaVector(surface.worldTriangle(group.second.front())), {});
            return fitter.explains(group.first, {triangle}) &&
                   glm::dot(normal, unitOr(areaVector(surface.worldTriangle(triangle)), {})) > 0.5;
        };
        if (const auto group = std::ranges::find_if(groups, joins); group != groups.end())
            group->second.push_back(triangle);
        else
            groups.emplace_back(*own, TriangleList{triangle});
        if (groups.size() > mostProjections)
            break;
    }
    if (groups.empty() || groups.size() > mostProjections)
        throw Error(Tr::tr("its mask coordinates are not a planar projection"));
    std::vector<MaskedFace> faces(groups.size());
    std::ranges::transform(groups, faces.begin(),
                           [&](const auto& group) { return fitter.faceOf(group.second, group.first); });
    return faces;
}

} // namespace daub
