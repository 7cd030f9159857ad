#include "core/paint/decal/decal_mesh.h"

#include "core/base/outline.h"
#include "core/image/padding.h"
#include "core/paint/decal/decal_projection.h"

namespace daub {

namespace {

/// Finds the parts of one triangle that a decal marks. Their outlines are in barycentric weights.
class TriangleClipper {
public:
    TriangleClipper(const DecalProjection& projection, const Triangle3& corners)
        : m_sight(projection.sight()), m_corners(corners)
    {
        const glm::dmat4 boxFromWorld = projection.decal().boxFromWorld();
        m_boxFromWeights = {transformPoint(boxFromWorld, corners[0]), transformPoint(boxFromWorld, corners[1]),
                            transformPoint(boxFromWorld, corners[2])};
    }

    glm::dvec3 inBox(glm::dvec3 weights) const { return m_boxFromWeights * weights; }

    std::vector<Outline> parts(bool needsSight) const
    {
        Outline outline{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        for (int axis = 0; axis < 3; ++axis)
            outline = partWithin(partWithin(outline, beyond(axis, Decal::box.min[axis])),
                                 -beyond(axis, Decal::box.max[axis]));
        std::vector<Outline> found;
        if (!outline.empty() && (!needsSight || addSeenParts(outline, found)))
            return {outline};
        return found;
    }

private:
    /// A vector whose dot product with a point's weights is how far the point lies beyond `limit` on `axis`.
    glm::dvec3 beyond(int axis, double limit) const { return glm::transpose(m_boxFromWeights)[axis] - limit; }

    /// Adds the visible parts of `outline` to `found`. If all of it is visible, adds nothing and returns true.
    bool addSeenParts(const Outline& outline, std::vector<Outline>& found) const
    {
        constexpr double finestShare = 1.0 / 48;
        constexpr double skinMetres = 0.002;
        Box3 bounds;
        glm::dvec3 middle(0);
        for (const glm::dvec3& weights : outline) {
            bounds.add(inBox(weights));
            middle += weights / double(outline.size());
        }
        const int axis = bounds.size().x > bounds.size().y ? 0 : 1;
        if (bounds.size()[axis] < finestShare)
            return m_sight.sees(interpolate(m_corners, middle), skinMetres);

        const glm::dvec3 side = beyond(axis, bounds.centre()[axis]);
        const std::array halves{partWithin(outline, side), partWithin(outline, -side)};
        const std::array areSeen{addSeenParts(halves[0], found), addSeenParts(halves[1], found)};
        if (areSeen[0] != areSeen[1])
            found.push_back(halves[areSeen[0] ? 0 : 1]);
        return areSeen[0] && areSeen[1];
    }

    const BrushSight& m_sight;
    Triangle3 m_corners;
    glm::dmat3 m_boxFromWeights{};
};

void addClippedTriangle(const Level& level, const DecalProjection& projection, TriangleId id, glm::dvec3 origin,
                        Mesh& mesh)
{
    const Decal& decal = projection.decal();
    const Surface& surface = level.surface(id.surface);
    const MappedTriangle triangle{surface.vertices(id.triangle), level.corners(id),
                                  unitOr(areaVector(level.corners(id)), {})};
    Triangle3 normals{};
    std::ranges::transform(triangle.vertices, normals.begin(),
                           [&](std::uint32_t vertex) { return surface.worldNormal(vertex); });
    // On the back of a double-sided surface, the decal still faces its own way.
    const bool isTurned = glm::dot(triangle.normal, decal.axes.normal) < 0;

    const TriangleClipper clipper(projection, triangle.world);
    for (Outline& outline :
         clipper.parts(projection.marking(id) == Marking::WhereSeen && projection.sight().needsRays(triangle))) {
        if (isTurned)
            std::ranges::reverse(outline);
        const auto first = std::uint32_t(mesh.positions.size());
        for (std::uint32_t corner = 0; corner < outline.size(); ++corner) {
            const glm::dvec3 normal =
                unitOr(interpolate(normals, outline[corner]), triangle.normal) * (isTurned ? -1.0 : 1.0);
            mesh.positions.emplace_back(interpolate(triangle.world, outline[corner]) - origin);
            mesh.normals.emplace_back(normal);
            const glm::dvec2 mirroring = decal.finish.mirroring();
            mesh.tangents.emplace_back(unitOr(glm::cross(decal.axes.up, normal), decal.axes.right) * mirroring.x,
                                       mirroring.x * mirroring.y);
            if (decal.finish.angleFade > 0)
                mesh.colors.emplace_back(1, 1, 1, decal.strengthAt(normal));
            mesh.uvSets[0].emplace_back(glm::clamp(clipper.inBox(outline[corner]), 0.0, 1.0));
            if (corner >= 2)
                mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
        }
    }
}

} // namespace

std::vector<DecalMesh> decalMeshes(const Level& level, const Decal& decal)
{
    std::vector<DecalMesh> found;
    forEachProjection(level, decal, [&](const DecalProjection& projection) {
        std::map<SurfaceId, Mesh> meshes;
        for (const TriangleId id : projection.nearby())
            if (const std::optional<FaceId> face = level.faceOf(id);
                face && projection.faces().contains(*face) && projection.marking(id) != Marking::None)
                addClippedTriangle(level, projection, id, decal.position,
                                   meshes.try_emplace(id.surface, Mesh{.uvSets = {{}}}).first->second);
        for (auto& [surface, mesh] : meshes)
            if (!mesh.indices.empty())
                found.push_back({surface, std::move(mesh), projection.decal().axes.normal});
    });
    return found;
}

std::vector<double> decalLifts(const std::vector<Decal>& decals)
{
    // With 24 bits of depth and a near plane at 10 cm, 4 mm can be told apart at up to 80 m.
    constexpr double leastMetres = 0.004;
    constexpr double stepMetres = 0.001;
    constexpr double mostMetres = 0.016;
    std::vector<double> lifts(decals.size(), leastMetres);
    for (std::size_t upper = 0; upper < decals.size(); ++upper)
        for (std::size_t lower = 0; decals[upper].isMesh() && lower < upper; ++lower)
            if (decals[lower].isMesh() && glm::distance(decals[lower].position, decals[upper].position) <
                                              decals[lower].boundingRadius() + decals[upper].boundingRadius())
                lifts[upper] = std::min(std::max(lifts[upper], lifts[lower] + stepMetres), mostMetres);
    return lifts;
}

const Material& DecalMaterials::of(const Decal& decal, const Material& under)
{
    const glm::vec4 color = linearFromSrgb(glm::vec4(decal.finish.color * glm::dvec4(1, 1, 1, decal.opacity)));
    // A mesh cannot take on the roughness map of what it lies on.
    const auto roughness = float(
        decal.finish.roughness.value_or(under.map(MapRole::MetallicRoughness) ? Layer().roughness : under.roughness));
    const TexturePtr normals = normalsOf(decal.finish);
    const glm::vec3 glow = under.unlit ? glm::vec3(0) : decal.finish.glow();
    const TexturePtr& glowMap = decal.finish.emissionMap;
    const auto [entry, isNew] =
        m_materials.try_emplace({{decal.image, normals, glowMap},
                                 {color.r, color.g, color.b, color.a, roughness, glow.r, glow.g, glow.b},
                                 under.unlit});
    if (isNew) {
        constexpr Sampler clamped{Wrap::Clamp, Wrap::Clamp};
        entry->second = {
            .name = decal.image->name,
            .baseColor = color,
            .metallic = 0,
            .roughness = roughness,
            .emissive = glow,
            .alphaMode = AlphaMode::Blend,
            .unlit = under.unlit,
            .maps = {{MapRole::BaseColor, "/pbrMetallicRoughness/baseColorTexture", imageOf(decal.image), clamped}}};
        if (normals && !under.unlit)
            entry->second.maps.push_back({MapRole::Normal, "/normalTexture", normals, clamped});
        if (glowMap && glow != glm::vec3(0))
            entry->second.maps.push_back({MapRole::Emissive, "/emissiveTexture", imageOf(glowMap), clamped});
    }
    return entry->second;
}

TexturePtr DecalMaterials::imageOf(const TexturePtr& image)
{
    TexturePtr& made = m_images[image];
    if (!made)
        made = isPlainJpeg(*image) ? image : makeTexture(image->name, withColorUnderClearPixels(image->pixels()));
    return made;
}

TexturePtr DecalMaterials::normalsOf(const DecalFinish& finish)
{
    TexturePtr& made = m_normals[{finish.normalMap, finish.normalFormat}];
    if (!made && finish.normalMap) {
        ColorBitmap pixels = asData(finish.normalMap)->pixels();
        for (Rgba8& pixel : std::span(pixels.row(0), pixels.pixels().size()))
            pixel = {pixel.r, std::uint8_t(finish.normalFormat == NormalFormat::DirectX ? 255 - pixel.g : pixel.g),
                     pixel.b, 255};
        made = makeTexture(finish.normalMap->name, std::move(pixels));
    }
    return made;
}

} // namespace daub
