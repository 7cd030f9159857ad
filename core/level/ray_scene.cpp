#include "core/level/ray_scene.h"

#include "core/base/error.h"
#include "core/level/cut_outs.h"
#if DAUB_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif
#include <algorithm>
#include <functional>

namespace daub {

namespace {

/// Which parts of the visible surfaces let a ray through.
enum class Passes { Nothing, CutOuts, CutOutsAndBacks };

/// What a ray passes through. Embree hands the filter a pointer to the first member.
struct Query {
#if DAUB_EMBREE_MAJOR >= 4
    RTCRayQueryContext context{};
#else
    RTCIntersectContext context{};
#endif
    const Visibility* visibility;
    Passes passes;

    Query(const Visibility& shown, Passes passed) : visibility(&shown), passes(passed)
    {
#if DAUB_EMBREE_MAJOR >= 4
        rtcInitRayQueryContext(&context);
#else
        rtcInitIntersectContext(&context);
#endif
    }
};

} // namespace

/// The whole level as one Embree geometry, with positions relative to `centre` to keep floats precise.
struct RayScene::Embree {
    const std::vector<Surface>& surfaces;
    const std::vector<Material>& materials;
    glm::dvec3 centre{};
    CutOuts cutOuts{materials};
    std::vector<std::uint32_t> firstPrimitives;
    // Where Embree has threads of its own, as on Windows, it would pin them to cores.
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device{rtcNewDevice("set_affinity=0"), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene{nullptr, rtcReleaseScene};

    TriangleId triangleOf(unsigned primitive) const
    {
        const auto surface =
            std::uint32_t(std::ranges::upper_bound(firstPrimitives, primitive) - firstPrimitives.begin() - 1);
        return {{surface}, primitive - firstPrimitives[surface]};
    }

    Triangle3 corners(TriangleId id) const { return surfaces[id.surface.value].worldTriangle(id.triangle); }
    bool isDoubleSided(TriangleId id) const { return materials[surfaces[id.surface.value].material].doubleSided; }

    RTCRay toRay(const Ray& ray, double distance) const
    {
        const glm::vec3 origin = ray.origin - centre;
        const glm::vec3 direction = ray.direction;
        return {origin.x,    origin.y, origin.z,        0,          direction.x, direction.y,
                direction.z, 0,        float(distance), 0xFFFFFFFF, 0,           0};
    }

    RTCRayHit intersect(const RTCRay& ray, Query query) const
    {
        RTCRayHit result{ray, {}};
        result.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if DAUB_EMBREE_MAJOR >= 4
        RTCIntersectArguments arguments;
        rtcInitIntersectArguments(&arguments);
        arguments.context = &query.context;
        rtcIntersect1(scene.get(), &result, &arguments);
#else
        rtcIntersect1(scene.get(), &query.context, &result);
#endif
        return result;
    }

    std::optional<SurfacePoint> hitOf(const Ray& ray, double limit, const Query& query) const
    {
        const RTCRayHit result = intersect(toRay(ray, limit), query);
        if (result.hit.geomID == RTC_INVALID_GEOMETRY_ID)
            return {};
        const TriangleId id = triangleOf(result.hit.primID);
        const Triangle3 points = corners(id);
        const glm::dvec3 normal = unitOr(areaVector(points), -ray.direction);
        const bool onBack = glm::dot(normal, ray.direction) > 0;
        return SurfacePoint{id, closestPointOnTriangle(ray.at(result.ray.tfar), points), onBack ? -normal : normal,
                            onBack};
    }

    /// Visits the triangles whose bounds come near `point`. `visit` returns the radius to go on with.
    using Visit = std::function<double(TriangleId)>;
    void visitNear(glm::dvec3 point, double radius, const Visit& visit) const
    {
        const glm::vec3 local = point - centre;
        const float rounding = 1e-6F * (glm::length(local) + 1);
        auto step = [&](RTCPointQueryFunctionArguments& arguments) {
            const float before = arguments.query->radius;
            arguments.query->radius = float(visit(triangleOf(arguments.primID))) + rounding;
            return arguments.query->radius < before;
        };
        RTCPointQuery query{local.x, local.y, local.z, 0, float(radius) + rounding};
        RTCPointQueryContext context;
        rtcInitPointQueryContext(&context);
        rtcPointQuery(
            scene.get(), &query, &context,
            [](RTCPointQueryFunctionArguments* arguments) {
                return (*static_cast<decltype(step)*>(arguments->userPtr))(*arguments);
            },
            &step);
    }

    static void filter(const RTCFilterFunctionNArguments* arguments)
    {
        // Rays are only ever traced singly, and a packet of one has the layout of the plain structures.
        const auto& ray = *reinterpret_cast<const RTCRay*>(arguments->ray);
        const auto& hit = *reinterpret_cast<const RTCHit*>(arguments->hit);
        const auto& self = *static_cast<const Embree*>(arguments->geometryUserPtr);
        const auto& query = *reinterpret_cast<const Query*>(arguments->context);
        const bool cullsBacks = query.passes == Passes::CutOutsAndBacks;
        const bool passesCutOuts = query.passes != Passes::Nothing && !self.cutOuts.isEmpty();
        if (!cullsBacks && !passesCutOuts && query.visibility->showsAll())
            return;
        const TriangleId id = self.triangleOf(hit.primID);
        const bool fromBehind = ray.dir_x * hit.Ng_x + ray.dir_y * hit.Ng_y + ray.dir_z * hit.Ng_z > 0;
        if ((cullsBacks && fromBehind && !self.isDoubleSided(id)) ||
            !query.visibility->shows(id.surface, self.centre.y + ray.org_y + ray.tfar * ray.dir_y) ||
            (passesCutOuts &&
             self.cutOuts.isClear(self.surfaces[id.surface.value], id.triangle, {1 - hit.u - hit.v, hit.u, hit.v})))
            arguments->valid[0] = 0;
    }
};

RayScene::RayScene(const std::vector<Surface>& surfaces, const std::vector<Material>& materials, glm::dvec3 centre)
    : m_embree(new Embree{surfaces, materials, centre})
{
    RTCDevice device = m_embree->device.get();
    const auto check = [&] {
        if (const RTCError error = rtcGetDeviceError(device); error != RTC_ERROR_NONE)
            throw Error(Tr::tr("the level cannot be prepared for picking (Embree error %1)").arg(int(error)));
    };
    check();

    std::uint32_t triangleCount = 0;
    std::size_t mostVertices = 0;
    for (const Surface& surface : surfaces) {
        m_embree->firstPrimitives.push_back(triangleCount);
        triangleCount += surface.mesh->triangleCount();
        mostVertices += std::min(surface.mesh->positions.size(), surface.mesh->indices.size());
    }

    const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
        rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
    auto* positions = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
        geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), mostVertices));
    auto* indices = static_cast<std::uint32_t*>(rtcSetNewGeometryBuffer(
        geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, sizeof(glm::uvec3), triangleCount));
    check();
    std::uint32_t next = 0;
    for (const Surface& surface : surfaces) {
        // Many surfaces may share one long list of vertices, so only the vertices in use are copied.
        constexpr std::uint32_t unplaced = 0xFFFFFFFF;
        std::vector<std::uint32_t> places(surface.mesh->positions.size(), unplaced);
        for (std::uint32_t triangle = 0; triangle < surface.mesh->triangleCount(); ++triangle) {
            for (const std::uint32_t vertex : surface.vertices(triangle)) {
                if (places[vertex] == unplaced) {
                    positions[next] = surface.worldPosition(vertex) - centre;
                    places[vertex] = next++;
                }
                *indices++ = places[vertex];
            }
        }
    }
    rtcSetGeometryUserData(geometry.get(), m_embree.get());
    rtcSetGeometryIntersectFilterFunction(geometry.get(), Embree::filter);
    rtcSetGeometryOccludedFilterFunction(geometry.get(), Embree::filter);
    rtcCommitGeometry(geometry.get());

    m_embree->scene.reset(rtcNewScene(device));
    // Without this flag, a third of the rays aimed at a vertex slip through.
    rtcSetSceneFlags(m_embree->scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcAttachGeometry(m_embree->scene.get(), geometry.get());
    rtcCommitScene(m_embree->scene.get());
    check();
}

RayScene::~RayScene() = default;

std::optional<SurfacePoint> RayScene::pick(const Ray& ray, const Visibility& visibility) const
{
    return m_embree->hitOf(ray, std::numeric_limits<double>::infinity(), {visibility, Passes::CutOutsAndBacks});
}

std::optional<SurfacePoint> RayScene::firstHit(const Ray& ray, double limit, const Visibility& visibility) const
{
    return m_embree->hitOf(ray, limit, {visibility, Passes::Nothing});
}

double RayScene::freeDistance(const Ray& ray, double limit, const Visibility& visibility) const
{
    return m_embree->intersect(m_embree->toRay(ray, limit), {visibility, Passes::CutOuts}).ray.tfar;
}

bool RayScene::isBlocked(const Ray& ray, double distance, const Visibility& visibility) const
{
    RTCRay result = m_embree->toRay(ray, distance);
    Query query(visibility, Passes::CutOuts);
#if DAUB_EMBREE_MAJOR >= 4
    RTCOccludedArguments arguments;
    rtcInitOccludedArguments(&arguments);
    arguments.context = &query.context;
    rtcOccluded1(m_embree->scene.get(), &result, &arguments);
#else
    rtcOccluded1(m_embree->scene.get(), &query.context, &result);
#endif
    return distance > 0 && result.tfar < 0;
}

std::optional<SurfacePoint> RayScene::nearest(glm::dvec3 point, double maxDistance, const Visibility& visibility) const
{
    return nearestWhere(point, maxDistance, [&](const SurfacePoint& found) {
        return visibility.shows(found.triangle.surface, found.position.y);
    });
}

std::optional<SurfacePoint> RayScene::nearestWhere(glm::dvec3 point, double maxDistance,
                                                   const std::function<bool(const SurfacePoint&)>& accepts) const
{
    constexpr double tieMetres = 1e-6;
    std::optional<SurfacePoint> best;
    double bestDistance = maxDistance;
    std::tuple<double, double, TriangleId> bestRank;
    m_embree->visitNear(point, maxDistance, [&](TriangleId id) {
        const Triangle3 corners = m_embree->corners(id);
        const glm::dvec3 closest = closestPointOnTriangle(point, corners);
        const double distance = glm::distance(point, closest);
        const glm::dvec3 normal = unitOr(areaVector(corners), {});
        // Among equally near surfaces, prefer one that faces the point, and then one that faces up.
        const double height = glm::dot(point - closest, normal);
        const std::tuple rank(std::round(height / tieMetres / 100), normal.y, id);
        if (normal != glm::dvec3(0) && distance <= bestDistance + tieMetres &&
            (!best || distance < bestDistance - tieMetres || rank > bestRank)) {
            const bool onBack = height < -0.001 && m_embree->isDoubleSided(id);
            if (const SurfacePoint found{id, closest, onBack ? -normal : normal, onBack}; accepts(found)) {
                best = found;
                bestDistance = distance;
                bestRank = rank;
            }
        }
        return bestDistance + tieMetres;
    });
    return best;
}

std::vector<TriangleId> RayScene::trianglesNear(glm::dvec3 centre, double radius) const
{
    std::vector<TriangleId> found;
    m_embree->visitNear(centre, radius, [&](TriangleId id) {
        // A quick test first: on a fine mesh, nearly all candidates have their first corner within the radius.
        if (const Triangle3 corners = m_embree->corners(id);
            glm::distance(centre, corners[0]) <= radius ||
            glm::distance(centre, closestPointOnTriangle(centre, corners)) <= radius)
            found.push_back(id);
        return radius;
    });
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace daub
