#include "core/paint/rules/fields/sky_field.h"

namespace daub {

namespace {

class SkyField : public Field {
public:
    SkyField(const Survey& survey, int lod, double fadeMetres)
        : m_level(survey.level()), m_triangles(survey.triangles(lod)), m_visibility(survey.view(lod)),
          m_radius(fadeMetres / 2)
    {
    }

    Weights within(const Region& region) const override
    {
        const Box3 starts = region.bounds.grown(m_radius + liftMetres());
        const Box2 plan{{starts.min.x, starts.min.z}, {starts.max.x, starts.max.z}};
        const std::optional<FaceId> face = m_level.faceOf({region.surface, region.triangles.front()});
        // A face cannot overhang itself, unless part of it faces down.
        bool isOpen = std::ranges::all_of(region.triangles, [&](std::uint32_t triangle) {
            return m_level.surface(region.surface).outwards(triangle).y > -1e-3;
        });
        bool isRoofed = false;
        const Box3 above{{starts.min.x, region.bounds.min.y + Crease::gapMetres, starts.min.z},
                         {starts.max.x, 1e30, starts.max.z}};
        // Once anything hangs over the region, only a triangle that roofs all of it can change the answer.
        const auto matters = [&](const Box3& bounds) {
            return isOpen ? bounds.overlaps(above)
                          : !isRoofed && bounds.max.y > starts.max.y && bounds.min.x <= starts.min.x &&
                                bounds.min.z <= starts.min.z && bounds.max.x >= starts.max.x &&
                                bounds.max.z >= starts.max.z;
        };
        m_triangles.forEachWhere(matters, [&](TriangleId id) {
            if (id.surface == region.surface && m_level.faceOf(id) == face)
                return;
            const Triangle3 corners = m_level.corners(id);
            const Triangle2 shadow{
                {{corners[0].x, corners[0].z}, {corners[1].x, corners[1].z}, {corners[2].x, corners[2].z}}};
            if (std::abs(cross2(shadow[1] - shadow[0], shadow[2] - shadow[0])) < 1e-9 || !overlaps(shadow, plan))
                return;
            isOpen = false;
            const glm::dmat3 weights = weightsFromPoint(shadow);
            isRoofed = m_level.material(id.surface).alphaMode == AlphaMode::Opaque &&
                       boundsOf(corners).min.y > starts.max.y &&
                       std::ranges::all_of(plan.corners(), [&](glm::dvec2 corner) {
                           return glm::all(glm::greaterThanEqual(weights * glm::dvec3(corner, 1), glm::dvec3(0)));
                       });
        });
        return isOpen || isRoofed ? Weights{.value = isOpen ? 1.0F : 0.0F} : Weights{shared_from_this()};
    }

    double spacingMetres() const override { return m_radius * 0.7; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        for (int node = 0; node < places.count; ++node)
            if (values[node] != 0)
                values[node] = openShare(places.position(node), places.normal(node));
    }

private:
    /// How far above the surface rays start, so that none starts under a surface that curves up.
    double liftMetres() const { return Crease::gapMetres + m_radius / 4; }

    /// The fraction of rays from a disc on the surface that reach the sky. The first few, on its rim, usually agree.
    float openShare(glm::dvec3 point, glm::dvec3 normal) const
    {
        constexpr int onRim = 3;
        constexpr int all = 16;
        constexpr double goldenAngle = 2.399963;
        static const std::array<glm::dvec2, all> disc = [] {
            std::array<glm::dvec2, all> places{};
            for (int ray = 0; ray < all; ++ray)
                places[ray] = glm::dvec2(std::cos(ray * goldenAngle), std::sin(ray * goldenAngle)) *
                              std::sqrt(1 - (ray + 0.5) / all);
            return places;
        }();
        const SurfaceAxes axes = uprightAxes(normal);
        int open = 0;
        for (int ray = 0; ray < all; ++ray) {
            if (ray == onRim && open % onRim == 0)
                return float(open) / onRim;
            const glm::dvec3 start =
                point + normal * liftMetres() + (axes.right * disc[ray].x + axes.up * disc[ray].y) * m_radius;
            open += m_level.rays().isBlocked({start, {0, 1, 0}}, 1e12, m_visibility) ? 0 : 1;
        }
        return float(open) / all;
    }

    const Level& m_level;
    const BoxTree<TriangleId>& m_triangles;
    Visibility m_visibility;
    double m_radius;
};

} // namespace

Weights skyWeights(const Rule& rule, const Survey& survey, int lod, double leastFadeMetres)
{
    return Weights::of<SkyField>(survey, lod, std::max(rule.effectiveFade(), leastFadeMetres));
}

} // namespace daub
