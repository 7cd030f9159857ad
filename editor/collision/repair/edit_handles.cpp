#include "editor/collision/repair/edit_handles.h"

#include "core/base/ray_span.h"
#include "core/collision/edits/edit_fitting.h"
#include "editor/collision/audit/audit_display.h"
#include "editor/collision/common/box_handles.h"
#include "editor/collision/common/picking.h"
#include "editor/workspace/handles.h"

namespace daub {
namespace {

Ray rayInFile(const Collision& collision, const Pointer& pointer)
{
    const PlacedVoxels voxels = collision.placed();
    return {voxels.toFile(pointer.ray().origin), pointer.ray().direction * voxels.rotation()};
}

/// Where `ray` enters `box`. None if it misses, or starts inside.
std::optional<double> distanceToBox(const Ray& ray, const Box3& box)
{
    const auto [enters, leaves] = spanThrough(box, ray.origin, ray.direction);
    return enters > 0 && enters <= leaves ? std::optional(enters) : std::nullopt;
}

struct EditHit {
    std::size_t index = 0;
    glm::dvec3 point{}; ///< In the file's space.
};

/// The selected edit if it is under the pointer, and else the nearest one that shows there.
std::optional<EditHit> editAtPointer(const CollisionState& state, const Pointer& pointer)
{
    const Collision& collision = state.collision();
    const Ray ray = rayInFile(collision, pointer);
    const glm::dmat4 worldFromFile = collision.placement.worldFromFile();
    const double cut = state.voxels->cutHeight.value_or(std::numeric_limits<double>::infinity());
    std::optional<EditHit> nearest;
    double shortest = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < collision.edits.size(); ++index) {
        const VoxelEdit& edit = collision.edits[index];
        const Box3 box = edit.bounds().grown(collision.voxels()->voxelSize() * (edit.removesIsland() ? 2 : 0.5));
        const std::optional<double> distance = distanceToBox(ray, box);
        if (distance && index == state.selectedEdit())
            return EditHit{index, ray.at(*distance)};
        if (distance && *distance <= shortest && transformBox(worldFromFile, box).min.y < cut) {
            shortest = *distance;
            nearest = {index, ray.at(*distance)};
        }
    }
    return nearest && !isOutOfSight(state, pointer.view, transformPoint(worldFromFile, nearest->point)) ? nearest
                                                                                                        : std::nullopt;
}

std::vector<Handle<int>> handlesOf(const Collision& collision, const VoxelEdit& edit)
{
    return edit.removesIsland() ? std::vector<Handle<int>>()
                                : sideHandles(edit.bounds(), collision.placement.worldFromFile());
}

std::optional<int> editSideAt(const CollisionState& state, const Pointer& pointer)
{
    const std::optional<std::size_t> index = state.selectedEdit();
    return index ? handleUnder(pointer, handlesOf(state.collision(), state.collision().edits[*index])) : std::nullopt;
}

/// Moves the selected edit, or one of its sides, by whole voxels. The voxels follow when the button is released.
class EditDrag : public Drag {
public:
    EditDrag(CollisionState& state, const Pointer& start, glm::dvec3 grabbed, std::optional<int> side)
        : m_state(state), m_edit(state.collision().edits[*state.selectedEdit()]), m_box(m_edit.bounds()),
          m_startPixel(start.pixel), m_grabbed(grabbed), m_side(side)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        constexpr double leastPixels = 4;
        m_hasMoved = m_hasMoved || glm::distance(pointer.pixel, m_startPixel) > leastPixels;
        const std::optional<glm::dvec3> place = placeUnder(pointer);
        if (!m_hasMoved || !place)
            return;
        const double voxel = m_state.collision().voxels()->voxelSize();
        const glm::dvec3 shift = glm::round((*place - m_grabbed) / voxel) * voxel;
        m_box = m_edit.bounds();
        if (!m_side) {
            m_box = {m_box.min + shift, m_box.max + shift};
            return;
        }
        const int axis = *m_side % 3;
        const double wanted = (m_grabbed + shift)[axis];
        moveSide(m_box, *m_side,
                 *m_side < 3 ? std::min(wanted, m_box.max[axis] - voxel) : std::max(wanted, m_box.min[axis] + voxel));
    }

    void finish() override { m_state.fitSelectedEdit(m_box); }
    Markers markers() const override { return editMarkers(m_state.collision(), {fittedTo(m_edit, m_box)}); }

private:
    std::optional<glm::dvec3> placeUnder(const Pointer& pointer) const
    {
        const Ray ray = rayInFile(m_state.collision(), pointer);
        const glm::dvec3 up = glm::dvec3(0, 1, 0) * m_state.collision().placement.rotation();
        if (m_side || pointer.holds(Qt::ShiftModifier))
            return slidTowards(ray, m_grabbed, m_side ? glm::dvec3(stepAlong(*m_side % 3, 1)) : up);
        const double distance = glm::dot(m_grabbed - ray.origin, up) / glm::dot(ray.direction, up);
        return distance > 0 && distance < 20 * glm::distance(m_grabbed, ray.origin) ? std::optional(ray.at(distance))
                                                                                    : std::nullopt;
    }

    CollisionState& m_state;
    VoxelEdit m_edit;
    Box3 m_box;
    glm::dvec2 m_startPixel;
    glm::dvec3 m_grabbed; ///< In the file's space.
    std::optional<int> m_side;
    bool m_hasMoved = false;
};

} // namespace

Markers editHandleMarkers(const CollisionState& state)
{
    constexpr std::ptrdiff_t mostShown = 400;
    const Collision& collision = state.collision();
    const VoxelEdits& edits = collision.edits;
    Markers markers = editMarkers(collision, {edits.end() - std::min(std::ssize(edits), mostShown), edits.end()});
    if (const std::optional<std::size_t> index = state.selectedEdit()) {
        const double margin = edits[*index].removesIsland() ? collision.voxels()->voxelSize() : 0;
        markers.addBox(edits[*index].bounds().grown(margin), collision.placement.worldFromFile(), Qt::white, 2);
        for (const Handle<int>& handle : handlesOf(collision, edits[*index]))
            markers.signs.push_back({handle.position, Markers::Shape::Square, Qt::white});
    }
    return markers;
}

Feedback hoverOverEdits(const CollisionState& state, const Pointer& pointer)
{
    if (editSideAt(state, pointer))
        return {.note = Tr::tr("Resize"), .grabs = true};
    const std::optional<EditHit> hit = editAtPointer(state, pointer);
    return hit ? Feedback{.note = Tr::tr("Edit %1").arg(hit->index + 1), .grabs = true} : Feedback();
}

std::unique_ptr<Drag> pressOnEdits(CollisionState& state, const Pointer& pointer)
{
    if (const std::optional<int> side = editSideAt(state, pointer))
        return std::make_unique<EditDrag>(
            state, pointer, middleOfSide(state.collision().edits[*state.selectedEdit()].bounds(), *side), side);
    const std::optional<EditHit> hit = editAtPointer(state, pointer);
    state.edit.set(hit ? std::optional(hit->index) : std::nullopt);
    return hit ? std::make_unique<EditDrag>(state, pointer, hit->point, std::nullopt) : nullptr;
}

} // namespace daub
