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

void sampleNormals(const PixelRun& run, const Material& material, const MaterialMap& map, const MipChain& chain,
                   const SpanOf<glm::vec3>& meshNormals, SpanOf<glm::vec3>& normals)
{
    const auto samples = MapSampler(run, map, chain).all();
    auto tangents = run.corners([&](std::uint32_t vertex) { return run.surface.worldTangent(vertex); });
    if (tangents[0].w == 0)
        tangents.fill(derivedTangent(run.triangle, run.uvs(map)));
    const bool isEven = tangents[0] == tangents[1] && tangents[0] == tangents[2];
    const float scale = map.role == MapRole::Normal ? material.normalScale : 1;
    glm::mat3 frame(1);
    for (int pixel = 0; pixel < run.count; ++pixel) {
        if (pixel == 0 || !isEven || meshNormals[pixel] != meshNormals[pixel - 1])
            frame = frameOf(interpolate(tangents, run.weights(pixel)), meshNormals[pixel]);
        const glm::vec3 world = frame * ((glm::vec3(samples[pixel]) * 2.0F - 1.0F) * glm::vec3(scale, scale, 1));
        normals[pixel] = world * glm::inversesqrt(std::max(glm::dot(world, world), 1e-12F));
    }
}

void encodeNormals(const PixelRun& run, const FaceMap& face, const SpanOf<glm::vec3>& meshNormals,
                   const SpanOf<glm::vec3>& normals, Rgba8* pixels)
{
    const std::array<glm::dvec3, 2> gradients = face.texelGradients();
    glm::mat3 frame(1);
    for (int pixel = 0; pixel < run.count; ++pixel) {
        if (pixel == 0 || meshNormals[pixel] != meshNormals[pixel - 1])
            frame = frameOf(pageTangent(gradients, meshNormals[pixel]), meshNormals[pixel]);
        // The nudge makes a normal of no length point straight out.
        const glm::vec3 inPage = glm::normalize(normals[pixel] * frame + glm::vec3(0, 0, 1e-6F));
        pixels[pixel] = encode(glm::vec4(inPage * 0.5F + 0.5F, 1), Encoding::Linear);
    }
}

void resampleMap(const PixelRun& run, const FaceMap& face, const Material& material, const MaterialMap& map,
                 const MipChain& chain, Rgba8* pixels)
{
    if (map.holdsNormals()) {
        SpanOf<glm::vec3> meshNormals;
        SpanOf<glm::vec3> normals;
        run.normals(meshNormals);
        sampleNormals(run, material, map, chain, meshNormals, normals);
        encodeNormals(run, face, meshNormals, normals, pixels);
        return;
    }
    const auto samples = MapSampler(run, map, chain).all();
    const Encoding encoding = map.texelKind() == TexelKind::Data ? Encoding::Linear : Encoding::Srgb;
    for (int pixel = 0; pixel < run.count; ++pixel)
        pixels[pixel] = encode(samples[pixel], encoding);
}

} // namespace daub
