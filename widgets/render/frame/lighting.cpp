#include "widgets/render/frame/lighting.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

Sun Lighting::sun(const std::optional<Sun>& ofLevel) const
{
    const Sun own = sky ? sky->sun : ofLevel.value_or(Sun());
    return {sky ? worldFromSky() * own.direction : setup.sunDirection.value_or(own.direction),
            own.color * float(setup.daylight)};
}

glm::dmat3 Lighting::worldFromSky() const
{
    if (!sky || !setup.sunDirection)
        return glm::dmat3(1);
    const auto bearingOf = [](glm::dvec3 direction) { return std::atan2(direction.x, direction.z); };
    return glm::rotate(glm::dmat4(1), bearingOf(*setup.sunDirection) - bearingOf(sky->sun.direction), {0, 1, 0});
}

} // namespace daub
