#include "editor/collision/clip_drag.h"
#include "editor/collision/probe_display.h"
#include "editor/workspace/handles.h"
#include "editor/workspace/options_form.h"

namespace daub {

namespace {

/// Where the probe's ray or capsule rests on the voxel that was hit.
glm::dvec3 restingOn(const VoxelHit& hit, const Probe& probe, const PlacedVoxels& voxels)
{
    const double extent =
        probe.capsule ? probe.capsule->radius + probe.capsule->halfSpine() * std::abs(hit.normal.y) : 0;
    return hit.point + hit.normal * (extent + voxels.voxelMetres() * 0.1);
}

/// One end of a pinned probe.
struct ProbeEnd {
    std::size_t probe = 0;
    glm::dvec3 Probe::* end = nullptr;
};

/// Moves a probe's end across the view, or with Ctrl onto the voxels under the pointer.
class ProbeEndDrag : public Drag {
public:
    ProbeEndDrag(CollisionState& state, ProbeEnd handle, const Pointer& start)
        : m_state(state), m_handle(handle), m_startPixel(start.pixel),
          m_start(state.collision().probes[handle.probe].*handle.end),
          m_transaction(state.workspace.document, Tr::tr("Move Probe"))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        Collision collision = m_state.collision();
        const Camera& camera = pointer.view.camera;
        const glm::dvec2 moved =
            (pointer.pixel - m_startPixel) * pointer.view.metresPerPixelAtDepth(camera.depthOf(m_start));
        glm::dvec3 place = m_start + camera.axes() * glm::dvec3(moved.x, -moved.y, 0);
        if (pointer.holds(Qt::ControlModifier))
            if (const std::optional<VoxelHit> hit = m_state.pickVoxel(pointer.ray()))
                place = restingOn(*hit, collision.probes[m_handle.probe], collision.placed());
        collision.probes[m_handle.probe].*m_handle.end = place;
        m_transaction.applyToProject({.collision = collision});
    }

    void finish() override { m_transaction.commit(); }

private:
    CollisionState& m_state;
    ProbeEnd m_handle;
    glm::dvec2 m_startPixel;
    glm::dvec3 m_start;
    Transaction m_transaction;
};

class ProbeTool : public CollisionTool {
public:
    using CollisionTool::CollisionTool;

    ToolInfo info() const override
    {
        return {"probe", Tr::tr("Probe"), Qt::Key_P,
                Tr::tr("Click to pin a probe · Drag its ends · Ctrl snaps to the voxels")};
    }

    QWidget* createOptions() override
    {
        auto* form = new OptionsForm(m_usesCapsule, info().name);
        form->addText(Tr::tr("Point at the voxels to see what a ray from the camera hits. Click to pin that ray."),
                      LabelRole::Note);
        form->addCheck(
            "probeWithCapsule", Tr::tr("Use the player's capsule"), [](bool& isOn) -> bool& { return isOn; },
            Tr::tr("Shows where a player who came along the ray would be stopped"));
        form->addText(Tr::tr("■ origin     ○ target     ◇ mesh hit\nA full line hits, a dashed one misses, and ✕ "
                             "starts inside solid."),
                      LabelRole::Note);
        form->addStretch();
        return form;
    }

    void activate() override { state().showVoxels(); }

    bool takeKey(QKeyCombination key) override
    {
        if (key.key() == Qt::Key_Delete)
            deleteSelectedProbe(state());
        return key.key() == Qt::Key_Delete;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        if (!state().collision().hasVoxels())
            return Feedback::refusal(Tr::tr("Open or build voxels to probe"));
        if (probeEndAt(pointer) || clipSideAt(pointer))
            return {.grabs = true};
        if (isHiddenAt(pointer))
            return Feedback::refusal(state().voxels->isVisible
                                         ? Tr::tr("The level hides the voxels here. Slice it, or use X-ray")
                                         : Tr::tr("The voxels are hidden. V shows them"));
        const Project& project = document().project();
        const Probe probe = probeAt(pointer);
        const ProbeResult result = answer(project, probe);
        return {.note = detailsOf(result), .markers = hitMarkers(project, probe, result)};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        Collision collision = state().collision();
        if (!collision.hasVoxels())
            return nullptr;
        if (const std::optional<ProbeEnd> handle = probeEndAt(pointer)) {
            state().probe.choose(handle->probe);
            return std::make_unique<ProbeEndDrag>(state(), *handle, pointer);
        }
        if (const std::optional<int> side = clipSideAt(pointer))
            return makeClipDrag(state(), *side);

        if (isHiddenAt(pointer))
            return nullptr;
        Probe probe = probeAt(pointer);
        probe.maxDistance.reset();
        for (int number = 1; probe.name.isEmpty() || std::ranges::count(collision.probes, probe.name, &Probe::name) > 0;
             ++number)
            probe.name = Tr::tr("Probe %1").arg(number);
        collision.probes.push_back(probe);
        document().editCollision(Tr::tr("Pin Probe"), collision);
        state().probe.choose(collision.probes.size() - 1);
        activate();
        return nullptr;
    }

private:
    bool isHiddenAt(const Pointer& pointer) const
    {
        const VoxelDisplay& display = *state().voxels;
        return !display.isVisible ||
               (display.pick(state().collision().placed(), pointer.ray()) && !state().pickVoxel(pointer.ray()));
    }

    /// The pointer's ray, over the part of the voxels that shows.
    Probe probeAt(const Pointer& pointer) const
    {
        const PlacedVoxels voxels = state().collision().placed();
        const VoxelDisplay& display = *state().voxels;
        const Ray ray = pointer.ray();
        const auto span = display.shownSpan(voxels, ray);
        const std::optional<VoxelHit> hit = display.pick(voxels, ray);
        // The probe starts at the camera, unless voxels that are clipped away would stop it from there.
        const bool isHindered =
            span && span->first > 0 && voxels.raycast(ray, span->first - voxels.voxelMetres() * 1e-3);
        const double start = isHindered ? span->first + voxels.voxelMetres() * 1e-3 : 0;
        const double end = span ? span->second : glm::distance(ray.origin, voxels.bounds().centre());
        const double target = std::max(hit ? hit->distance : end, start + voxels.voxelMetres());
        Probe probe{{}, ray.at(start), ray.at(target)};
        if (span && !hit)
            probe.maxDistance = std::max(end - start - voxels.voxelMetres() * 1e-3, 0.0);
        if (*m_usesCapsule)
            probe.capsule = state().collision().audit.player.body;
        return probe;
    }

    std::optional<ProbeEnd> probeEndAt(const Pointer& pointer) const
    {
        const std::vector<Probe>& probes = state().collision().probes;
        std::vector<Handle<ProbeEnd>> handles;
        for (std::size_t index = 0; state().voxels->isVisible && index < probes.size(); ++index)
            for (const auto end : {&Probe::origin, &Probe::target})
                handles.push_back({probes[index].*end, {index, end}});
        return handleUnder(pointer, handles);
    }

    std::optional<int> clipSideAt(const Pointer& pointer) const
    {
        const VoxelDisplay& display = *state().voxels;
        std::vector<Handle<int>> handles;
        for (int side = 0; side < 6 && display.isVisible && display.showsClipHandles; ++side)
            handles.push_back({clipHandle(state().collision().placed(), display, side), side});
        return handleUnder(pointer, handles);
    }

    Observed<bool> m_usesCapsule; ///< Probes with a capsule of the player's size, instead of a ray.
};

} // namespace

std::unique_ptr<Tool> makeProbeTool(CollisionState& state)
{
    return std::make_unique<ProbeTool>(state);
}

} // namespace daub
