#include "core/collision/player/spawn.h"

#include "core/base/error.h"

#include <algorithm>

namespace daub {

namespace {

/// A point of the world, near `point`, from which the player can be dropped.
std::optional<glm::dvec3> nearestFreePlace(Ground& ground, glm::dvec3 point)
{
    constexpr int farthestVoxels = 256;
    Heightfield& heightfield = ground.heightfield();
    glm::dvec3 centre = heightfield.toGround(point);
    centre.x = std::clamp<double>(centre.x, 0, heightfield.size().x);
    centre.z = std::clamp<double>(centre.z, 0, heightfield.size().y);
    const auto distanceTo = [&](Place place) { return glm::distance(ground.footOf(place), centre); };
    // A little above the floor, so that rounding cannot put it inside.
    const auto above = [&](Place place) { return ground.footOf(place) + glm::dvec3(0, 0.2, 0); };

    for (int range = 16; range <= farthestVoxels; range *= 2) {
        std::vector<Place> places = ground.placesAround(centre, range);
        std::ranges::stable_sort(places, {}, distanceTo);
        for (const Place place : places) {
            if (range < farthestVoxels && distanceTo(place) > range)
                break;
            // A player who only hangs on an edge is a poor suggestion.
            if (heightfield.drop(above(place)).floor && ground.standAt(above(place)) == place)
                return heightfield.toWorld(above(place));
        }
    }
    return {};
}

} // namespace

std::optional<glm::dvec3> betterSpawn(const PlacedVoxels& voxels, const Player& player, glm::dvec3 spawn)
{
    try {
        Ground ground(std::make_shared<Heightfield>(voxels), player);
        return ground.standAt(ground.heightfield().toGround(spawn)) ? std::nullopt : nearestFreePlace(ground, spawn);
    } catch (const Error&) {
        return {}; // The fault lies with the voxels or the player, and no other spawn mends it.
    }
}

Place placeSpawn(Ground& ground, glm::dvec3 spawn)
{
    const glm::dvec3 point = ground.heightfield().toGround(spawn);
    if (const std::optional<Place> place = ground.standAt(point))
        return *place;
    const Heightfield::Drop drop = ground.heightfield().drop(point);
    const QString cause = drop.startsInside ? Tr::tr("the spawn is in solid space")
                          : drop.floor      ? Tr::tr("the player does not fit at the spawn")
                                            : Tr::tr("there is no floor below the spawn");
    const std::optional<glm::dvec3> free = nearestFreePlace(ground, spawn);
    if (!free)
        throw Error(Tr::tr("%1, and there is no free place near it").arg(cause));
    // The position is formatted as --spawn takes it.
    const glm::dvec3 shown = glm::round(*free * 1e4) / 1e4 + 0.0;
    throw Error(
        Tr::tr("%1; the nearest free place is %2")
            .arg(cause,
                 QString("%1,%2,%3").arg(shown.x, 0, 'g', 12).arg(shown.y, 0, 'g', 12).arg(shown.z, 0, 'g', 12)));
}

} // namespace daub
