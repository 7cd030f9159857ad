#include "core/export/bake/map_resampling.h"

#include "core/export/page_tangent.h"
#include "core/image/color.h"

namespace daub {

namespace {

/// Tangent, bitangent and normal.
glm::dmat3 frameOf(glm::dvec4 tangent, glm::dvec3 normal)
{
    const glm::dvec3 along = unitOr(glm::dvec3(tangent) - normal * glm::dot(normal, glm::dvec3(tangent)), {});
    return {along, glm::cross(normal, along) * (tangent.w < 0 ? -1.0 : 1.0), normal};
}

/// The tangent that an engine works out for a triangle whose mesh has none.
glm::dvec4 derivedTangent(const MappedTriangle& triangle, const Triangle2& uvs)
{
    const glm::dvec2 first = uvs[1] - uvs[0];
    const glm::dvec2 second = uvs[2] - uvs[0];
    const double turn = cross2(first, second) < 0 ? -1 : 1;
    const glm::dvec3 along =
        (triangle.world[1] - triangle.world[0]) * second.y - (triangle.world[2] - triangle.world[0]) * first.y;
    // v grows down the image, so UVs that are not mirrored run clockwise.
    return {unitOr(along * turn, {}), -turn};
}

} // namespace

void resampleMap(const PixelRun& run, const FaceMap& face, const Material& material, const MaterialMap& map,
                 const MipChain& chain, Rgba8* pixels)
{
    const auto samples = MapSampler(run, map, chain).all();
    if (!map.holdsNormals()) {
        const Encoding encoding = map.texelKind() == TexelKind::Data ? Encoding::Linear : Encoding::Srgb;
        for (int pixel = 0; pixel < run.count; ++pixel)
            pixels[pixel] = encode(samples[pixel], encoding);
        return;
    }

    const auto normals = run.corners([&](std::uint32_t vertex) { return run.surface.worldNormal(vertex); });
    auto tangents = run.corners([&](std::uint32_t vertex) { return run.surface.worldTangent(vertex); });
    if (tangents[0].w == 0)
        tangents.fill(derivedTangent(run.triangle, run.uvs(map)));
    const double scale = map.role == MapRole::Normal ? material.normalScale : 1;
    const std::array<glm::dvec3, 2> gradients = face.texelGradients();
    for (int pixel = 0; pixel < run.count; ++pixel) {
        const glm::dvec3 weights = run.weights(pixel);
        const glm::dvec3 normal = unitOr(interpolate(normals, weights), run.triangle.normal);
        const glm::dvec3 stored = (glm::dvec3(samples[pixel]) * 2.0 - 1.0) * glm::dvec3(scale, scale, 1);
        const glm::dvec3 world = frameOf(interpolate(tangents, weights), normal) * stored;
        const glm::dvec3 inPage = unitOr(world * frameOf(pageTangent(gradients, normal), normal), {0, 0, 1});
        pixels[pixel] = encode(glm::vec4(inPage * 0.5 + 0.5, 1), Encoding::Linear);
    }
}

} // namespace daub
