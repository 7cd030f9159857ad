#include "core/collision/edits/edit_fitting.h"

#include "core/base/overloaded.h"

namespace daub {

VoxelEdit fittedTo(const VoxelEdit& edit, const Box3& box)
{
    const Box3 old = edit.bounds();
    const auto fitted = [&](glm::dvec3 point) {
        return box.centre() + (point - old.centre()) * box.size() / glm::max(old.size(), 1e-12);
    };
    VoxelEdit result = edit;
    std::visit(Overloaded{[&](Box3& own) { own = box; },
                          [&](Ball& ball) {
                              const glm::dvec3 radii = box.size() / 2.0;
                              ball = {box.centre(),
                                      std::ranges::max({radii.x, radii.y, radii.z}, {},
                                                       [&](double radius) { return std::abs(radius - ball.radius); })};
                          },
                          [&](Triangle3& corners) { std::ranges::transform(corners, corners.begin(), fitted); },
                          [&](IslandSeed& seed) { seed.point = box.centre(); }},
               result.shape);
    return result;
}

} // namespace daub
