#include "core/level/cut_outs.h"

namespace daub {

namespace {

/// A blended material counts as clear below this alpha.
constexpr float faintestAlpha = 0.04F;

int wrappedTexel(double coordinate, int size, Wrap wrap)
{
    const double share = wrap == Wrap::Repeat   ? glm::fract(coordinate)
                         : wrap == Wrap::Mirror ? 1 - std::abs(1 - glm::mod(coordinate, 2.0))
                                                : coordinate;
    return share > 0 ? int(std::min(share * size, size - 1.0)) : 0;
}

} // namespace

CutOuts::CutOuts(const std::vector<Material>& materials) : m_materials(materials)
{
    for (const Material& material : materials) {
        if (material.alphaMode == AlphaMode::Opaque)
            continue;
        m_isEmpty = false;
        if (const MaterialMap* map = material.map(MapRole::BaseColor); map && !m_alphas.contains(map->texture)) {
            const ColorBitmap pixels = map->texture->copyOfPixels();
            GrayBitmap& alphas = m_alphas[map->texture] = GrayBitmap(pixels.size());
            std::ranges::transform(pixels.pixels(), alphas.row(0), &Rgba8::a);
        }
    }
}

bool CutOuts::isClear(const Surface& surface, std::uint32_t triangle, glm::vec3 weights) const
{
    const Material& material = m_materials[surface.material];
    if (material.alphaMode == AlphaMode::Opaque)
        return false;
    const std::array<std::uint32_t, 3> vertices = surface.vertices(triangle);
    const auto interpolated = [&](const auto& valueAt) {
        return valueAt(vertices[0]) * weights[0] + valueAt(vertices[1]) * weights[1] +
               valueAt(vertices[2]) * weights[2];
    };
    const Mesh& mesh = *surface.mesh;
    float alpha = material.baseColor.a;
    if (!mesh.colors.empty())
        alpha *= interpolated([&](std::uint32_t vertex) { return mesh.colors[vertex].a; });
    if (const MaterialMap* map = material.map(MapRole::BaseColor)) {
        const GrayBitmap& alphas = m_alphas.at(map->texture);
        const glm::dvec2 uv =
            map->transformed(interpolated([&](std::uint32_t vertex) { return mesh.uv(map->uvSet, vertex); }));
        alpha *= float(alphas.at(wrappedTexel(uv.x, alphas.width(), map->sampler.wrapU),
                                 wrappedTexel(uv.y, alphas.height(), map->sampler.wrapV))) /
                 255;
    }
    return alpha < (material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : faintestAlpha);
}

} // namespace daub
