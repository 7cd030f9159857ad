#pragma once

#include "core/gltf/material.h"
#include "core/level/surface.h"
#include "core/level/visibility.h"

#include <functional>
#include <optional>

namespace daub {

/// A point on the level.
struct SurfacePoint {
    TriangleId triangle;
    glm::dvec3 position{};
    glm::dvec3 normal{}; ///< The geometric normal, on the side that the point was reached from.
    bool onBack = false;
};

/// Answers ray and distance queries on a level's triangles, from any thread.
class RayScene {
public:
    /// `surfaces` and `materials` must outlive this.
    RayScene(const std::vector<Surface>& surfaces, const std::vector<Material>& materials, glm::dvec3 centre);
    ~RayScene();
    RayScene(const RayScene&) = delete;
    RayScene& operator=(const RayScene&) = delete;

    /// The point that a viewer sees along `ray`. The ray passes through the backs of single-sided triangles, and the
    /// clear parts of cut-outs.
    std::optional<SurfacePoint> pick(const Ray& ray, const Visibility& visibility = {}) const;
    /// The first triangle that `ray` meets within `limit`, from either side, and whatever its material.
    std::optional<SurfacePoint> firstHit(const Ray& ray, double limit, const Visibility& visibility = {}) const;

    /// How far `ray` gets, up to `limit`, before it meets a triangle from either side. It passes the clear parts of
    /// cut-outs.
    double freeDistance(const Ray& ray, double limit, const Visibility& visibility = {}) const;
    bool isBlocked(const Ray& ray, double distance, const Visibility& visibility = {}) const;

    std::optional<SurfacePoint> nearest(glm::dvec3 point, double maxDistance, const Visibility& visibility = {}) const;
    /// The nearest point of the level within `maxDistance` that `accepts` allows.
    std::optional<SurfacePoint> nearestWhere(glm::dvec3 point, double maxDistance,
                                             const std::function<bool(const SurfacePoint&)>& accepts) const;
    /// The triangles that come within `radius` of `centre`, in rising order.
    std::vector<TriangleId> trianglesNear(glm::dvec3 centre, double radius) const;

private:
    struct Embree;
    std::unique_ptr<Embree> m_embree;
};

} // namespace daub
