#pragma once

#include "core/base/camera.h"
#include "core/collision/collision.h"
#include "core/collision/scan/scan_order.h"

namespace daub {

// Conversions between the world and the space of the project's scan.

inline Box3 scanBounds(const Scan& scan, const Collision& collision)
{
    return transformBox(collision.worldFromScan(), scan.bounds);
}

inline ScanView scanViewOf(const Collision& collision, const Camera& camera)
{
    const glm::dmat4 scanFromWorld = glm::inverse(collision.worldFromScan());
    return {transformPoint(scanFromWorld, camera.eye), glm::normalize(glm::dmat3(scanFromWorld) * camera.forward())};
}

/// The height cut as a plane in the scan's space, positive on the side that is cut off.
inline glm::dvec4 scanCutPlane(const Collision& collision, std::optional<double> cutHeight)
{
    return cutHeight ? glm::dvec4(0, 1, 0, -*cutHeight) * collision.worldFromScan() : glm::dvec4(0);
}

/// The distance along `ray` at which it hits the visible scan.
inline std::optional<double> pickScan(const Scan& scan, const Collision& collision, std::optional<double> cutHeight,
                                      const Ray& ray)
{
    const ScanView view = scanViewOf(collision, Camera::lookingAt(ray.origin, ray.at(1)));
    const std::optional<double> distance = scan.pick({view.eye, view.forward}, scanCutPlane(collision, cutHeight));
    return distance ? std::optional(*distance * collision.scanPlacement().scale) : std::nullopt;
}

} // namespace daub
