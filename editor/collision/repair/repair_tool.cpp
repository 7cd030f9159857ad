#include "editor/collision/repair/repair_tool.h"

#include "core/collision/edits/islands.h"
#include "editor/collision/audit/audit_display.h"
#include "editor/collision/repair/edit_handles.h"
#include "editor/workspace/options_form.h"
#include "editor/workspace/slice_control.h"

#include <QComboBox>

namespace daub {
namespace {

struct RepairSettings {
    enum class Deed { Fill, Carve, RemoveIsland, Select };

    static constexpr double minMetres = 0.01;
    static constexpr double maxMetres = 20;

    Deed deed = Deed::Fill;
    bool isBall = false;
    double metres = 0.5;
    bool isFlush = false;

    bool fillsAt(const Pointer& pointer) const { return !pointer.erases(deed == Deed::Carve); }
};

/// The edit at `hit`. A box is drawn out along the surface as far as `end`, and otherwise a cube.
VoxelEdit editAt(const Collision& collision, const RepairSettings& settings, bool fills, const VoxelHit& hit,
                 std::optional<glm::dvec3> end = {})
{
    const PlacedVoxels voxels = collision.placed();
    const double size = std::max(settings.metres, voxels.voxelMetres()) / collision.placement.scale;
    const glm::dvec3 start = voxels.toFile(hit.point);
    if (settings.isBall)
        return {Ball{start, size / 2}, fills};
    const glm::dvec3 normal = glm::round(hit.normal * voxels.rotation());
    const glm::dvec3 rim = (1.0 - glm::abs(normal)) * (end ? voxels.voxels().voxelSize() : size) / 2.0;
    Box3 box;
    for (const glm::dvec3& point :
         {start, voxels.toFile(end.value_or(hit.point)) + normal * (fills && !settings.isFlush ? size : -size)})
        box.add(Box3{point - rim, point + rim});
    return {box, fills};
}

/// Aims at the voxels as they were before the drag, so that filling does not pile up and carving does not bore on.
class RepairDrag : public Drag {
public:
    RepairDrag(CollisionState& state, const RepairSettings& settings, const Pointer& start, const VoxelHit& hit)
        : m_state(state), m_settings(settings), m_before(state.collision()), m_fills(settings.fillsAt(start)),
          m_startPixel(start.pixel), m_pixel(start.pixel), m_hit(hit),
          m_edits{editAt(m_before, settings, m_fills, hit)},
          m_transaction(state.workspace.document, m_fills ? Tr::tr("Fill Voxels") : Tr::tr("Carve Voxels"))
    {
        if (settings.isBall)
            apply(m_edits);
    }

    void moveTo(const Pointer& pointer) override { m_settings.isBall ? dabAt(pointer) : drawOutTo(pointer); }
    bool needsEveryMove() const override { return m_settings.isBall; }
    Markers markers() const override { return m_settings.isBall ? Markers() : editMarkers(m_before, m_edits); }

    void finish() override
    {
        if (!m_settings.isBall)
            apply(m_edits);
        m_transaction.commit();
    }

private:
    void drawOutTo(const Pointer& pointer)
    {
        constexpr double leastPixels = 6;
        const Ray ray = pointer.ray();
        const double distance =
            glm::dot(m_hit.point - ray.origin, m_hit.normal) / glm::dot(ray.direction, m_hit.normal);
        if (distance > 0 && distance < 20 * m_hit.distance && glm::distance(pointer.pixel, m_startPixel) > leastPixels)
            m_edits = {editAt(m_before, m_settings, m_fills, m_hit, ray.at(distance))};
    }

    /// However quick the pointer is, every other pixel on its way is tried.
    void dabAt(const Pointer& pointer)
    {
        const glm::dvec2 from = std::exchange(m_pixel, pointer.pixel);
        const int steps = int(std::ceil(glm::distance(from, m_pixel) / 2));
        const PlacedVoxels voxels = m_before.placed();
        VoxelEdits balls;
        for (int step = 1; step <= steps; ++step) {
            const Ray ray = pointer.view.rayThrough(glm::mix(from, m_pixel, double(step) / steps));
            const std::optional<VoxelHit> hit = m_state.voxels->pick(voxels, ray);
            if (!hit ||
                glm::distance(hit->point, m_hit.point) < std::max(m_settings.metres / 4, voxels.voxelMetres() / 2))
                continue;
            m_hit = *hit;
            balls.push_back(editAt(m_before, m_settings, m_fills, m_hit));
        }
        if (!balls.empty())
            apply(balls);
    }

    void apply(const VoxelEdits& edits)
    {
        Collision collision = m_state.collision();
        collision.addEdits(edits);
        m_transaction.applyToProject({.collision = collision});
    }

    CollisionState& m_state;
    RepairSettings m_settings;
    Collision m_before;
    bool m_fills;
    glm::dvec2 m_startPixel;
    glm::dvec2 m_pixel;
    VoxelHit m_hit;
    VoxelEdits m_edits;
    Transaction m_transaction;
};

class RepairTool : public CollisionTool {
public:
    explicit RepairTool(CollisionState& shared) : CollisionTool(shared)
    {
        shared.edit.follow(&m_settings, [this] {
            if (state().selectedEdit())
                m_settings.change([](RepairSettings& settings) { settings.deed = RepairSettings::Deed::Select; });
        });
    }

    ToolInfo info() const override
    {
        return {"repair", Tr::tr("Repair"), Qt::Key_R,
                Tr::tr("Click or drag on the voxels · Ctrl swaps filling and carving")};
    }

    QWidget* createOptions() override
    {
        auto* form = new OptionsForm(m_settings, info().name);
        QComboBox* deed =
            form->addChoice("repairDeed", Tr::tr("Action"),
                            {Tr::tr("Fill"), Tr::tr("Carve"), Tr::tr("Remove an island"), Tr::tr("Change an edit")});
        QLabel* help = form->addText(Tr::tr("Click an edit to select it. Drag it to move it, with Shift for up and "
                                            "down. Drag a handle to resize it. Delete removes it."),
                                     LabelRole::Note);
        QComboBox* shape = form->addChoice("repairShape", Tr::tr("Shape"), {Tr::tr("Box"), Tr::tr("Ball")});
        NumberField* size = form->addNumber(
            "repairSize", Tr::tr("Size"),
            {RepairSettings::minMetres, RepairSettings::maxMetres, 2, " m", 1, {{0.05, 5}}},
            [](RepairSettings& settings) -> double& { return settings.metres; },
            Tr::tr("A box that you draw out is this thick"));
        QCheckBox* flush = form->addCheck(
            "repairFlush", Tr::tr("Level with the surface"),
            [](RepairSettings& settings) -> bool& { return settings.isFlush; },
            Tr::tr("The box goes into the surface, to plug a hole. Otherwise it stands on it."));
        addSliceControl(*form, "repairSlice", workspace());
        form->addStretch();
        QObject::connect(deed, &QComboBox::activated, form, [this](int index) {
            m_settings.change([&](RepairSettings& settings) { settings.deed = RepairSettings::Deed(index); });
            state().edit.set({});
        });
        QObject::connect(shape, &QComboBox::activated, form, [this](int index) {
            m_settings.change([&](RepairSettings& settings) { settings.isBall = index == 1; });
        });
        form->follow([=](const RepairSettings& settings) {
            deed->setCurrentIndex(int(settings.deed));
            help->setVisible(settings.deed == RepairSettings::Deed::Select);
            for (QWidget* control : std::array<QWidget*, 2>{shape, size})
                form->setRowVisible(control, settings.deed < RepairSettings::Deed::RemoveIsland);
            flush->setVisible(settings.deed == RepairSettings::Deed::Fill && !settings.isBall);
        });
        return form;
    }

    void activate() override { state().showVoxels(); }

    Markers markers() const override { return selects() ? editHandleMarkers(state()) : Markers(); }

    bool takeKey(QKeyCombination key) override
    {
        const std::optional<std::size_t> edit = state().selectedEdit();
        if (key.key() == Qt::Key_Delete && edit)
            state().deleteEdits({*edit});
        return key.key() == Qt::Key_Delete;
    }

    void resize(double factor) override
    {
        m_settings.change([&](RepairSettings& settings) {
            settings.metres =
                std::clamp(settings.metres * factor, RepairSettings::minMetres, RepairSettings::maxMetres);
        });
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const Collision& collision = state().collision();
        if (!collision.hasVoxels())
            return Feedback::refusal(Tr::tr("Open or build voxels to repair"));
        if (selects())
            return hoverOverEdits(state(), pointer);
        if (!state().voxels->isVisible)
            return Feedback::refusal(Tr::tr("The voxels are hidden. V shows them"));
        const std::optional<VoxelHit> hit = faceAt(pointer);
        if (!hit)
            return {};
        if (m_settings->deed != RepairSettings::Deed::RemoveIsland)
            return {.markers =
                        editMarkers(collision, {editAt(collision, *m_settings, m_settings->fillsAt(pointer), *hit)})};
        const std::optional<Island> island = islandAt(*collision.voxels(), hit->voxel);
        if (!island)
            return Feedback::refusal(Tr::tr("This hangs together with the ground"));
        const Box3 bounds = transformBox(fileFromGrid(), island->bounds);
        return {.note = Tr::tr("Remove this island"), .markers = editMarkers(collision, {{bounds}})};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (selects())
            return pressOnEdits(state(), pointer);
        const std::optional<VoxelHit> hit = faceAt(pointer);
        if (hit && m_settings->deed != RepairSettings::Deed::RemoveIsland)
            return std::make_unique<RepairDrag>(state(), *m_settings, pointer, *hit);
        if (hit && islandAt(*state().collision().voxels(), hit->voxel))
            state().addEdits(Tr::tr("Remove Island"),
                             {{IslandSeed{transformPoint(fileFromGrid(), glm::dvec3(hit->voxel) + 0.5)}}});
        return nullptr;
    }

private:
    bool selects() const { return m_settings->deed == RepairSettings::Deed::Select && state().collision().hasVoxels(); }

    /// A ray that starts in solid, as at the slice, meets no face. The top one stands in.
    std::optional<VoxelHit> faceAt(const Pointer& pointer) const
    {
        std::optional<VoxelHit> hit = state().pickVoxel(pointer.ray());
        if (hit && hit->startsInside) {
            const PlacedVoxels voxels = state().collision().placed();
            const auto [axis, rise] = voxels.uprightAxis();
            hit->normal = voxels.rotation()[axis] * glm::sign(rise);
        }
        return hit;
    }

    glm::dmat4 fileFromGrid() const { return PlacedVoxels(state().collision().voxels(), {}).worldFromGrid(); }

    Observed<RepairSettings> m_settings;
};

} // namespace

std::unique_ptr<Tool> makeRepairTool(CollisionState& state)
{
    return std::make_unique<RepairTool>(state);
}

} // namespace daub
