#include "core/export/include/underfoot.h"

#include "core/base/io/bytes.h"
#include "core/base/json.h"

#include <bit>
#include <unordered_map>
#include <unordered_set>

namespace daub {

namespace {

constexpr int brickSide = 4;
constexpr std::size_t brickCells = std::size_t(brickSide) * brickSide * brickSide;
/// A surface's cells lie this many cells in front of it, so that the two sides of a thin wall have their own.
constexpr double standOffCells = 0.75;

// What a cell holds. The layers follow these.
constexpr std::uint8_t noSurface = 0;
constexpr std::uint8_t bareSurface = 1;
constexpr std::size_t mostNamedLayers = 254;

struct CellFrame {
    glm::dvec3 origin{0};
    double cellMetres = 1;
    glm::ivec3 size{0};
};

bool isSeenUpClose(const Surface& surface)
{
    return !surface.isHelper && (!surface.lod || surface.lod->index == 0);
}

/// The finest grid over the painted faces that keeps to the limits, which bound both its memory and the time to make
/// it.
CellFrame frameOver(const Level& level, const Paint& paint)
{
    constexpr double finestMetres = 0.1;
    constexpr double mostPaintedCells = 500'000;
    constexpr double mostCellsAcross = 2048;
    Box3 bounds;
    double area = 0;
    for (const auto& [face, canvas] : paint.canvases) {
        if (canvas.masks.empty() || !isSeenUpClose(level.surface(face.surface)))
            continue;
        for (const Triangle3& triangle : level.cornersOf(face)) {
            bounds.add(boundsOf(triangle));
            area += glm::length(areaVector(triangle)) / 2;
        }
    }
    if (bounds.isEmpty())
        return {};
    const glm::dvec3 extent = bounds.size();
    // Both are rounded as the file holds them.
    const double cell = float(std::max({finestMetres, std::sqrt(area / mostPaintedCells),
                                        std::max({extent.x, extent.y, extent.z}) / mostCellsAcross}));
    const glm::dvec3 origin = glm::vec3(bounds.min - 2.5 * cell);
    return {origin, cell, glm::ivec3(extent / cell) + 6};
}

class UnderfootGrid {
public:
    explicit UnderfootGrid(const CellFrame& frame) : m_frame(frame) {}

    /// Marks one cell in each row that passes through the triangle, along the axis that it faces most. `valueAt` gives
    /// the value at a point of the triangle. Without it the surface is bare, and is marked only beside paint.
    void add(const Triangle3& world, glm::dvec3 normal, const std::function<std::uint8_t(glm::dvec3)>& valueAt)
    {
        const glm::dvec3 lean = glm::abs(normal);
        const int axis = lean.y >= std::max(lean.x, lean.z) ? 1 : lean.x >= lean.z ? 0 : 2;
        const int first = (axis + 1) % 3;
        const int second = (axis + 2) % 3;
        Triangle3 inCells{};
        Triangle2 flat{};
        for (int corner = 0; corner < 3; ++corner) {
            inCells[corner] = (world[corner] - m_frame.origin) / m_frame.cellMetres + normal * standOffCells;
            flat[corner] = {inCells[corner][first], inCells[corner][second]};
        }
        const double area = cross2(flat[1] - flat[0], flat[2] - flat[0]);
        if (!std::isnormal(area))
            return;

        const Rect rows = Rect{{0, 0}, {m_frame.size[first], m_frame.size[second]}}.touchedBy(boundsOf(flat));
        for (int y = rows.min.y; y < rows.max.y; ++y) {
            for (int x = rows.min.x; x < rows.max.x; ++x) {
                const glm::dvec2 centre(x + 0.5, y + 0.5);
                const glm::dvec3 weights =
                    glm::dvec3(cross2(flat[1] - centre, flat[2] - centre), cross2(flat[2] - centre, flat[0] - centre),
                               cross2(flat[0] - centre, flat[1] - centre)) /
                    area;
                const bool coversCentre = std::min({weights.x, weights.y, weights.z}) >= 0;
                if (!coversCentre && !overlaps(flat, {centre - 0.5, centre + 0.5}))
                    continue;
                const glm::dvec3 nearest = clampedWeights(weights);
                const double depth = interpolate(inCells, nearest)[axis];
                if (depth < 0 || depth >= m_frame.size[axis])
                    continue;
                glm::ivec3 place(0);
                std::tie(place[first], place[second], place[axis]) = std::tuple(x, y, int(depth));
                const double height = normal[axis] > 0 ? glm::fract(depth) : 1 - glm::fract(depth);
                const auto rank =
                    std::uint8_t(1 + (normal.y > 0.5 ? 128 : 0) + (coversCentre ? 64 : 0) + int(height * 62));
                if (!valueAt && !isNearPaint(place, axis))
                    continue;
                if (valueAt)
                    m_paintedBricks.insert(keyOf(place));
                if (Cell& cell = cellAt(place); rank > cell.rank)
                    cell = {valueAt ? valueAt(interpolate(world, nearest)) : bareSurface, rank};
            }
        }
    }

    QByteArray bytes(const QByteArray& names) const
    {
        const int slotBits = std::max(int(std::bit_width(m_bricks.size() * 3 / 2)), 1);
        std::vector<std::array<std::uint32_t, 2>> table(std::size_t(1) << slotBits);
        std::vector<std::uint32_t> keys;
        std::ranges::transform(m_bricks, std::back_inserter(keys), [](const auto& entry) { return entry.first; });
        std::ranges::sort(keys);
        std::map<QByteArray, std::uint32_t> numbers;
        QByteArray cells;
        for (const std::uint32_t key : keys) {
            const auto [brick, isNew] = numbers.try_emplace(valuesIn(m_bricks.at(key)), numbers.size());
            if (isNew)
                cells += brick->first;
            std::size_t slot = key * 2654435761U >> (32 - slotBits);
            while (table[slot][0] != 0)
                slot = (slot + 1) % table.size();
            table[slot] = {key, brick->second};
        }

        const auto bitsOf = [](double value) { return std::bit_cast<std::uint32_t>(float(value)); };
        QByteArray file =
            littleEndianWords({bitsOf(m_frame.origin.x), bitsOf(m_frame.origin.y), bitsOf(m_frame.origin.z),
                               bitsOf(m_frame.cellMetres), slotBits, std::ssize(numbers)});
        for (const auto& [key, number] : table)
            file += littleEndianWords({key, number});
        return file + cells + names;
    }

private:
    struct Cell {
        std::uint8_t value = noSurface;
        /// Where surfaces share a cell, a floor wins, then a surface that covers the cell's centre, then the foremost.
        std::uint8_t rank = 0;
    };
    using Brick = std::array<Cell, brickCells>;

    static std::uint32_t keyOf(glm::ivec3 place)
    {
        const glm::ivec3 brick = place / brickSide;
        return 1 + brick.x + (brick.y << 10) + (brick.z << 20);
    }

    Cell& cellAt(glm::ivec3 place)
    {
        const glm::ivec3 within = place % brickSide;
        return m_bricks[keyOf(place)][within.x + brickSide * (within.y + brickSide * within.z)];
    }

    /// Whether a loader that finds no surface at `place`, and so looks one cell either way, might find paint.
    bool isNearPaint(glm::ivec3 place, int axis) const
    {
        glm::ivec3 step(0);
        step[axis] = 1;
        return m_paintedBricks.contains(keyOf(place - step)) || m_paintedBricks.contains(keyOf(place + step));
    }

    /// A brick whose surfaces all have one value has it in every cell. Most bricks are then alike, and are stored once.
    static QByteArray valuesIn(const Brick& brick)
    {
        QByteArray values(brickCells, '\0');
        std::ranges::transform(brick, values.begin(), &Cell::value);
        const std::uint8_t highest = std::ranges::max(brick, {}, &Cell::value).value;
        const auto isAlike = [&](const Cell& cell) { return cell.value == noSurface || cell.value == highest; };
        return std::ranges::all_of(brick, isAlike) ? QByteArray(brickCells, char(highest)) : values;
    }

    CellFrame m_frame;
    std::unordered_map<std::uint32_t, Brick> m_bricks;
    std::unordered_set<std::uint32_t> m_paintedBricks;
};

/// Gives the topmost of `layers` that has at least half of its weight at a point of the canvas.
std::function<std::uint8_t(glm::dvec3)> layerFinder(const Canvas& canvas, const std::vector<Layer>& layers)
{
    std::vector<std::pair<const Mask*, std::uint8_t>> masks;
    for (std::size_t index = layers.size(); index-- > 0;)
        if (const auto mask = canvas.masks.find(layers[index].id); mask != canvas.masks.end())
            masks.emplace_back(&mask->second, bareSurface + 1 + index);
    return [masks, map = canvas.map](glm::dvec3 point) {
        const glm::ivec2 texel = map->texelUnder(point);
        const auto top = std::ranges::find_if(masks, [&](const auto& mask) { return mask.first->at(texel) >= 128; });
        return top == masks.end() ? bareSurface : top->second;
    };
}

} // namespace

QByteArray underfootFile(const Level& level, const ExportPlan& plan)
{
    // A faint layer, such as dust, leaves the ground what it was. So does a stain, which has no surface of its own.
    std::vector<Layer> layers = plan.usedLayers();
    std::erase_if(layers, [](const Layer& layer) {
        const bool covers = layer.changes(LayerChannel::Color) && layer.blend == BlendMode::Normal;
        return layer.tint().a < 0.5F || !(covers || (layer.changes(LayerChannel::Normal) && layer.normalMap));
    });
    layers.resize(std::min(layers.size(), mostNamedLayers));

    Paint paint{.canvases = plan.paint->canvases};
    paint.canvases.insert(plan.canvasesOfCopies->begin(), plan.canvasesOfCopies->end());
    UnderfootGrid grid(frameOver(level, paint));
    const auto addFace = [&](FaceId face, const std::function<std::uint8_t(glm::dvec3)>& valueAt) {
        if (const Surface& surface = level.surface(face.surface); isSeenUpClose(surface))
            for (const std::uint32_t triangle : level.triangles(face)) {
                grid.add(surface.worldTriangle(triangle), surface.outwards(triangle), valueAt);
                // An engine may give the normal of such a triangle's front, whichever side a ray comes from.
                if (surface.isInsideOut)
                    grid.add(surface.worldTriangle(triangle), -surface.outwards(triangle), valueAt);
            }
    };
    for (const auto& [face, canvas] : paint.canvases)
        if (!canvas.masks.empty())
            addFace(face, layerFinder(canvas, layers));
    // A bare plank must not pass for the grass that it lies on.
    for (const FaceId face : level.faces())
        if (const auto canvas = paint.canvases.find(face);
            canvas == paint.canvases.end() || canvas->second.masks.empty())
            addFace(face, nullptr);

    Json names = Json::array();
    for (const Layer& layer : layers)
        names.push_back(layer.name.toStdString());
    return zlibCompressed(grid.bytes(dumpJson(names)));
}

} // namespace daub
