#include "core/base/outline.h"

namespace daub {

Outline partWithin(const Outline& outline, glm::dvec3 inwards, glm::dvec3 onPlane)
{
    Outline kept;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const glm::dvec3 next = outline[(corner + 1) % outline.size()];
        const double here = glm::dot(outline[corner] - onPlane, inwards);
        const double there = glm::dot(next - onPlane, inwards);
        if (here >= 0)
            kept.push_back(outline[corner]);
        if (here * there < 0)
            kept.push_back(glm::mix(outline[corner], next, here / (here - there)));
    }
    return kept.size() < 3 ? Outline() : kept;
}

Outline partWithin(Outline outline, const Box3& box)
{
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 way = glm::dmat3(1)[axis];
        outline = partWithin(partWithin(outline, way, box.min), -way, box.max);
    }
    return outline;
}

} // namespace daub
