#include "core/paint/rules/fields/channel_fields.h"

#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "core/level/footprint.h"

namespace daub {

namespace {

using WeightsPtr = std::shared_ptr<const WeightBitmap>;

/// Nodes a little closer than the pixels follow an image well.
constexpr double spacingInPixels = 0.7;

float unitWeight(std::uint16_t weight)
{
    return float(weight) / UINT16_MAX;
}

/// The bilinear weight at `uv`, which runs from 0 to 1 over the image, top first.
float weightAt(const WeightBitmap& image, glm::dvec2 uv, bool repeats)
{
    const glm::dvec2 point = (repeats ? glm::fract(uv) : glm::clamp(uv, 0.0, 1.0)) * glm::dvec2(image.size()) - 0.5;
    const glm::vec2 way = glm::fract(point);
    const auto at = [&](int right, int down) {
        const glm::ivec2 pixel = glm::ivec2(glm::floor(point)) + glm::ivec2(right, down);
        const glm::ivec2 inside =
            repeats ? (pixel + image.size()) % image.size() : glm::clamp(pixel, {}, image.size() - 1);
        return unitWeight(image.at(inside.x, inside.y));
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), way.x), glm::mix(at(0, 1), at(1, 1), way.x), way.y);
}

/// The image's weight, if it is the same all over `uvs`, which lie within the image.
std::optional<float> evenWeight(const WeightBitmap& image, const Box2& uvs)
{
    const glm::dvec2 size = image.size();
    const Rect pixels = image.rect().touchedBy(Box2{uvs.min * size, uvs.max * size}.grown(1));
    if (pixels.isEmpty())
        return {};
    const std::uint16_t first = image.at(pixels.min.x, pixels.min.y);
    for (int y = pixels.min.y; y < pixels.max.y; ++y)
        if (std::any_of(image.row(y) + pixels.min.x, image.row(y) + pixels.max.x,
                        [first](std::uint16_t weight) { return weight != first; }))
            return {};
    return unitWeight(first);
}

bool isWithinImage(const Box2& uvs)
{
    constexpr double rounding = 1e-4;
    return std::min(uvs.min.x, uvs.min.y) >= -rounding && std::max(uvs.max.x, uvs.max.y) <= 1 + rounding;
}

class ImageFromAbove : public Field {
public:
    /// `hasEdge` is false if the bounds are the level's own, so that nothing lies beyond them.
    ImageFromAbove(WeightsPtr image, const Box2& bounds, bool hasEdge)
        : m_image(std::move(image)), m_corner(bounds.min), m_size(glm::max(bounds.size(), Rule::minMetres)),
          m_hasEdge(hasEdge)
    {
    }

    Weights within(const Region& region) const override
    {
        // A surface that ends where the image does must not fade towards its rim.
        if (const Box3& whole = region.level.bounds(region.surface);
            m_hasEdge && isWithinImage({uvOf(whole.min), uvOf(whole.max)}))
            return std::make_shared<ImageFromAbove>(m_image, Box2{m_corner, m_corner + m_size}, false)->within(region);
        const Box2 uvs{uvOf(region.bounds.min), uvOf(region.bounds.max)};
        if (m_hasEdge && !uvs.overlaps({{0, 0}, {1, 1}}))
            return {};
        const std::optional<float> even = evenWeight(*m_image, uvs);
        return even && (!m_hasEdge || isWithinImage(uvs) || *even == 0) ? Weights{.value = *even}
                                                                        : Weights{shared_from_this()};
    }

    double spacingMetres() const override
    {
        // A coarse image still needs nodes within its pixels, since its weights bend at their centres.
        constexpr double widestMetres = 0.06;
        const glm::dvec2 pixel = m_size / glm::dvec2(m_image->size());
        return std::min(std::min(pixel.x, pixel.y) * spacingInPixels, widestMetres);
    }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        for (int node = 0; node < places.count; ++node) {
            const glm::dvec2 uv = uvOf(places.position(node));
            values[node] = m_hasEdge && !isWithinImage({uv, uv}) ? 0 : weightAt(*m_image, uv, false);
        }
    }

private:
    glm::dvec2 uvOf(glm::dvec3 point) const { return (glm::dvec2(point.x, point.z) - m_corner) / m_size; }

    WeightsPtr m_image;
    glm::dvec2 m_corner;
    glm::dvec2 m_size;
    bool m_hasEdge;
};

class ImageThroughUvs : public Field {
public:
    ImageThroughUvs(WeightsPtr image, int set, double spacing)
        : m_image(std::move(image)), m_set(set), m_spacing(spacing)
    {
    }

    Weights within(const Region& region) const override
    {
        const Surface& surface = region.level.surface(region.surface);
        if (!surface.mesh->hasUvSet(m_set))
            return {};
        Box2 uvs;
        double squareMetres = 0;
        double pixels = 0;
        for (const std::uint32_t triangle : region.triangles) {
            const Triangle2 corners = uvsOf(surface, triangle);
            uvs.add(boundsOf(corners));
            squareMetres += areaOf(surface.worldTriangle(triangle));
            pixels += std::abs(cross2(corners[1] - corners[0], corners[2] - corners[0])) / 2 * m_image->width() *
                      m_image->height();
        }
        if (const std::optional<float> even = evenWeight(*m_image, isWithinImage(uvs) ? uvs : Box2{{0, 0}, {1, 1}}))
            return {.value = *even};
        constexpr double widestMetres = 0.06;
        return Weights::of<ImageThroughUvs>(
            m_image, m_set, std::min(spacingInPixels * std::sqrt(squareMetres / std::max(pixels, 1e-9)), widestMetres));
    }

    double spacingMetres() const override { return m_spacing; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        places.forEachOnMesh([&](int node, std::uint32_t triangle, glm::dvec3 weights) {
            const Triangle2 corners = uvsOf(*places.surface, triangle);
            values[node] = weightAt(*m_image, interpolate(corners, weights), !isWithinImage(boundsOf(corners)));
        });
    }

private:
    Triangle2 uvsOf(const Surface& surface, std::uint32_t triangle) const
    {
        const auto [first, second, third] = surface.vertices(triangle);
        return {surface.mesh->uv(m_set, first), surface.mesh->uv(m_set, second), surface.mesh->uv(m_set, third)};
    }

    WeightsPtr m_image;
    int m_set;
    double m_spacing;
};

/// One value for each vertex of the meshes that have any.
using VertexValues = std::map<const Mesh*, std::vector<float>>;

class VertexColorField : public Field {
public:
    VertexColorField(std::shared_ptr<const VertexValues> values, double spacing)
        : m_values(std::move(values)), m_spacing(spacing)
    {
    }

    Weights within(const Region& region) const override
    {
        const Surface& surface = region.level.surface(region.surface);
        if (!m_values->contains(surface.mesh.get()))
            return {};
        Box<1> range;
        double metres = 0;
        for (const std::uint32_t triangle : region.triangles) {
            const glm::dvec3 corners = valuesOf(surface, triangle);
            range.add({Box<1>::Point(std::min({corners.x, corners.y, corners.z})),
                       Box<1>::Point(std::max({corners.x, corners.y, corners.z}))});
            metres += std::sqrt(areaOf(surface.worldTriangle(triangle))) / double(region.triangles.size());
        }
        if (range.min == range.max)
            return {.value = float(range.min.x)};
        return Weights::of<VertexColorField>(m_values, metres * Ramp::finestShare);
    }

    double spacingMetres() const override { return m_spacing; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        places.forEachOnMesh([&](int node, std::uint32_t triangle, glm::dvec3 weights) {
            values[node] = float(std::clamp(glm::dot(valuesOf(*places.surface, triangle), weights), 0.0, 1.0));
        });
    }

private:
    glm::dvec3 valuesOf(const Surface& surface, std::uint32_t triangle) const
    {
        const std::vector<float>& values = m_values->at(surface.mesh.get());
        const auto [first, second, third] = surface.vertices(triangle);
        return {values[first], values[second], values[third]};
    }

    std::shared_ptr<const VertexValues> m_values;
    double m_spacing;
};

/// The surface's reference to the accessor of a set of colours, which may be missing.
JsonField colorsOf(const GltfAsset& asset, const Surface& surface, int set)
{
    const JsonField mesh = asset["meshes"].element(asset["nodes"].element(surface.node)["mesh"]);
    return mesh["primitives"].element(surface.primitive)["attributes"]["COLOR_" + std::to_string(set)];
}

} // namespace

Weights imageWeights(const Rule& rule, const Survey& survey)
{
    if (rule.set)
        return Weights::of<ImageThroughUvs>(survey.weightsOf(rule), *rule.set, 1);
    return Weights::of<ImageFromAbove>(
        survey.weightsOf(rule), rule.bounds.value_or(footprintOf(survey.level().bounds())), rule.bounds.has_value());
}

Weights vertexColorWeights(const Rule& rule, const Level& level)
{
    const GltfAsset& asset = level.asset();
    const auto values = std::make_shared<VertexValues>();
    for (const Surface& surface : level.surfaces()) {
        const JsonField reference = colorsOf(asset, surface, rule.set.value_or(0));
        if (!reference || values->contains(surface.mesh.get()))
            continue;
        std::vector<float>& own = (*values)[surface.mesh.get()];
        std::ranges::transform(readElements(asset, asset["accessors"].element(reference)).toVectors<4>(1),
                               std::back_inserter(own), [&](glm::vec4 color) {
                                   return std::isfinite(color[rule.channel])
                                              ? std::clamp(color[rule.channel], 0.0F, 1.0F)
                                              : 0;
                               });
    }
    return Weights::of<VertexColorField>(values, 1);
}

bool hasSetFor(const Rule& rule, const Level& level)
{
    if (rule.kind == RuleKind::VertexColor)
        return std::ranges::any_of(level.surfaces(), [&](const Surface& surface) {
            return bool(colorsOf(level.asset(), surface, rule.set.value_or(0)));
        });
    return !rule.set || std::ranges::any_of(level.surfaces(),
                                            [&](const Surface& surface) { return surface.mesh->hasUvSet(*rule.set); });
}

} // namespace daub
