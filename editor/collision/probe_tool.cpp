#include "editor/collision/clip_drag.h"
#include "editor/collision/probe_display.h"
#include "editor/shell/tools.h"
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

/// Moves it across the view, or with Ctrl onto the voxels under the pointer.
class ProbeEndDrag : public Drag {
public:
    ProbeEndDrag(Workspace& workspace, ProbeEnd handle, const Pointer& start)
        : m_workspace(workspace), m_handle(handle), m_startPixel(start.pixel),
          m_start(workspace.collision().probes[handle.probe].*handle.end),
          m_transaction(workspace.document(), Tr::tr("Move Probe"))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        Collision collision = m_workspace.collision();
        const Camera& camera = pointer.view.camera;
        const glm::dvec2 moved = (pointer.pixel - m_startPixel) * glm::dot(m_start - camera.eye, camera.forward()) /
                                 pointer.view.focalPixels();
        glm::dvec3 place = m_start + camera.axes() * glm::dvec3(moved.x, -moved.y, 0);
        if (pointer.holds(Qt::ControlModifier))
            if (const std::optional<VoxelHit> hit = m_workspace.look().voxels.pick(collision.placed(), pointer.ray()))
                place = restingOn(*hit, collision.probes[m_handle.probe], collision.placed());
        collision.probes[m_handle.probe].*m_handle.end = place;
        m_transaction.applyToProject({.collision = collision});
    }

    void finish() override { m_transaction.commit(); }

private:
    Workspace& m_workspace;
    ProbeEnd m_handle;
    glm::dvec2 m_startPixel;
    glm::dvec3 m_start;
    Transaction m_transaction;
};

class ProbeTool : public Tool {
public:
    using Tool::Tool;

    ToolInfo info() const override
    {
        return {"probe", Tr::tr("Probe"), Qt::Key_P,
                Tr::tr("Click to pin a probe · Drag its ends · Ctrl snaps to the voxels"), "probesPanel"};
    }

    QWidget* createOptions() override
    {
        auto* form = new OptionsForm(workspace(), info().name);
        form->addText(Tr::tr("Point at the voxels to see what a ray from the camera hits. Click to pin that ray."),
                      LabelRole::Note);
        form->addCheck(
            "probeWithCapsule", Tr::tr("Use the player's capsule"),
            [](ToolSettings& settings) -> bool& { return settings.probesWithCapsule; },
            Tr::tr("Shows where a player who came along the ray would be stopped"));
        form->addText(Tr::tr("■ origin     ○ target     ◇ mesh hit\nA full line hits, a dashed one misses, and ✕ "
                             "starts inside solid."),
                      LabelRole::Note);
        form->addStretch();
        return form;
    }

    void activate() override
    {
        workspace().changeLook([](Look& look) { look.voxels.isVisible = true; });
    }

    Feedback hover(const Pointer& pointer) const override
    {
        if (!workspace().collision().hasVoxels())
            return Feedback::refusal(Tr::tr("Open or build voxels to probe"));
        if (probeEndAt(pointer) || clipSideAt(pointer))
            return {.grabs = true};
        const Project& project = document().project();
        const Probe probe = probeAt(pointer);
        const ProbeResult unshifted = answer(project, probe);
        ProbeResult result = unshifted;
        // The distances are from the camera, wherever the ray is let in.
        const double skipped = glm::distance(probe.origin, pointer.view.camera.eye);
        result.meshDistance += skipped;
        if (result.voxel)
            result.voxel->distance += skipped;
        return {.note = detailsOf(result), .markers = hitMarkers(project, probe, unshifted)};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        Collision collision = workspace().collision();
        if (!collision.hasVoxels())
            return nullptr;
        if (const std::optional<ProbeEnd> handle = probeEndAt(pointer)) {
            workspace().selectProbe(handle->probe);
            return std::make_unique<ProbeEndDrag>(workspace(), *handle, pointer);
        }
        if (const std::optional<int> side = clipSideAt(pointer))
            return makeClipDrag(workspace(), *side);

        Probe probe = probeAt(pointer);
        probe.maxDistance.reset();
        for (int number = 1; probe.name.isEmpty() || std::ranges::count(collision.probes, probe.name, &Probe::name) > 0;
             ++number)
            probe.name = Tr::tr("Probe %1").arg(number);
        collision.probes.push_back(probe);
        document().editCollision(Tr::tr("Pin Probe"), collision);
        workspace().selectProbe(collision.probes.size() - 1);
        activate();
        return nullptr;
    }

private:
    /// The pointer's ray, over the part of the voxels that shows.
    Probe probeAt(const Pointer& pointer) const
    {
        const PlacedVoxels voxels = workspace().collision().placed();
        const VoxelLook& look = workspace().look().voxels;
        const Ray ray = pointer.ray();
        const auto span = look.shownSpan(voxels, ray);
        const std::optional<VoxelHit> hit = look.pick(voxels, ray);
        // It starts at the camera, unless voxels that are clipped away would stop it from there.
        const bool isHindered =
            span && span->first > 0 && voxels.raycast(ray, span->first - voxels.voxelMetres() * 1e-3);
        const double start = isHindered ? span->first + voxels.voxelMetres() * 1e-3 : 0;
        const double end = span ? span->second : glm::distance(ray.origin, voxels.bounds().centre());
        const double target = std::max(hit ? hit->distance : end, start + voxels.voxelMetres());
        Probe probe{{}, ray.at(start), ray.at(target)};
        if (span && !hit)
            probe.maxDistance = std::max(end - start - voxels.voxelMetres() * 1e-3, 0.0);
        if (settings().probesWithCapsule)
            probe.capsule = workspace().collision().audit.player.body;
        return probe;
    }

    std::optional<ProbeEnd> probeEndAt(const Pointer& pointer) const
    {
        const std::vector<Probe>& probes = workspace().collision().probes;
        for (std::size_t index = probes.size(); workspace().look().voxels.isVisible && index-- > 0;)
            for (const auto end : {&Probe::target, &Probe::origin})
                if (pointer.isOver(probes[index].*end))
                    return ProbeEnd{index, end};
        return {};
    }

    std::optional<int> clipSideAt(const Pointer& pointer) const
    {
        const VoxelLook& look = workspace().look().voxels;
        for (int side = 5; side >= 0 && look.isVisible && look.showsClipHandles; --side)
            if (pointer.isOver(clipHandle(workspace().collision().placed(), look, side)))
                return side;
        return {};
    }
};

} // namespace

std::unique_ptr<Tool> makeProbeTool(Workspace& workspace)
{
    return std::make_unique<ProbeTool>(workspace);
}

} // namespace daub
