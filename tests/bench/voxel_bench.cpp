// The queries are drawn as the peer's are: points anywhere in the grid, and rays in any direction from empty ones.

#include "core/voxel/voxel_file.h"
#include "tests/support/harness.h"

#include <QRandomGenerator>

#include <benchmark/benchmark.h>

namespace daub {

namespace {

VoxelsPtr sharedVoxels(const QString& name)
{
    return loadVoxels(sharedPath("voxels/" + name + ".voxel.json")).voxels;
}

glm::dvec3 pointIn(const Box3& box, QRandomGenerator& random)
{
    return box.min + box.size() * glm::dvec3{random.generateDouble(), random.generateDouble(), random.generateDouble()};
}

template <class Query, class Ask>
void askAll(benchmark::State& state, const std::vector<Query>& queries, const Ask& ask)
{
    while (state.KeepRunningBatch(std::ssize(queries)))
        state.counters["trueShare"] = double(std::ranges::count_if(queries, ask)) / double(queries.size());
}

void raycast(benchmark::State& state, const char* name)
{
    const VoxelsPtr voxels = sharedVoxels(name);
    QRandomGenerator random(1);
    std::vector<Ray> rays;
    while (rays.size() < 16384) {
        const glm::dvec3 origin = pointIn(voxels->bounds(), random);
        const glm::dvec3 way = pointIn(Box3{{}, {}}.grown(1), random);
        if (glm::length(way) > 0.1 && glm::length(way) < 1 && !voxels->isSolid(origin))
            rays.push_back({origin, glm::normalize(way)});
    }
    askAll(state, rays, [&](const Ray& ray) { return voxels->raycast(ray).has_value(); });
}

void isSolid(benchmark::State& state, const char* name)
{
    const VoxelsPtr voxels = sharedVoxels(name);
    QRandomGenerator random(1);
    std::vector<glm::dvec3> points(65536);
    std::ranges::generate(points, [&] { return pointIn(voxels->bounds(), random); });
    askAll(state, points, [&](glm::dvec3 point) { return voxels->isSolid(point); });
}

BENCHMARK_CAPTURE(raycast, large, "large");
BENCHMARK_CAPTURE(raycast, room, "room");
BENCHMARK_CAPTURE(isSolid, large, "large");
BENCHMARK_CAPTURE(isSolid, room, "room");

} // namespace

} // namespace daub
