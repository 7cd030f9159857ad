#include "editor/collision/probes/probe_tool.h"

#include "core/collision/player/walker.h"
#include "core/collision/report/finding_view.h"
#include "editor/collision/common/box_handles.h"
#include "editor/collision/common/picking.h"
#include "editor/collision/probes/clip_drag.h"
#include "editor/collision/probes/probe_display.h"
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

struct ProbeSettings {
    bool usesCapsule = false; ///< Probes with a capsule of the player's size, instead of a ray.
    bool makesSightlines = false;
    std::optional<glm::dvec3> firstEye; ///< Of the sightline that is being made.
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
        auto* form = new OptionsForm(m_settings, info().name);
        QLabel* help = form->addText({}, LabelRole::Note);
        form->addCheck(
            "probeSightlines", Tr::tr("Sightlines"),
            [](ProbeSettings& settings) -> bool& { return settings.makesSightlines; },
            Tr::tr("Shows whether a player at one place sees a player at another"));
        QCheckBox* capsule = form->addCheck(
            "probeWithCapsule", Tr::tr("Use the player's capsule"),
            [](ProbeSettings& settings) -> bool& { return settings.usesCapsule; },
            Tr::tr("Shows where a player who came along the ray would be stopped"));
        form->follow([help, capsule](const ProbeSettings& settings) {
            help->setText(
                settings.makesSightlines
                    ? Tr::tr("Click on two floors to pin a ray between them, at the height of the player's eyes.")
                    : Tr::tr("Point at the voxels to see what a ray from the camera hits. Click to pin that ray."));
            capsule->setEnabled(!settings.makesSightlines);
        });
        form->addText(Tr::tr("■ origin     ○ target     ◇ mesh hit\nA full line hits, a dashed one misses, and ✕ "
                             "starts inside solid."),
                      LabelRole::Note);
        form->addStretch();
        return form;
    }

    void activate() override { state().showVoxels(); }

    void deactivate() override { cancel(); }
    void cancel() override
    {
        m_settings.change([](ProbeSettings& settings) { settings.firstEye.reset(); });
    }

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
        if (m_settings->makesSightlines)
            return sightlineFeedback(pointer);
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
        if (!state().collision().hasVoxels())
            return nullptr;
        if (const std::optional<ProbeEnd> handle = probeEndAt(pointer)) {
            state().probe.choose(handle->probe);
            return std::make_unique<ProbeEndDrag>(state(), *handle, pointer);
        }
        if (const std::optional<int> side = clipSideAt(pointer))
            return makeClipDrag(state(), *side);

        if (m_settings->makesSightlines)
            addEye(pointer);
        else if (!isHiddenAt(pointer))
            pin(probeAt(pointer), Tr::tr("Probe %1"));
        return nullptr;
    }

private:
    /// `naming` has a place for the probe's number.
    void pin(Probe probe, const QString& naming)
    {
        Collision collision = state().collision();
        probe.maxDistance.reset();
        for (int number = 1; probe.name.isEmpty() || std::ranges::count(collision.probes, probe.name, &Probe::name) > 0;
             ++number)
            probe.name = naming.arg(number);
        collision.probes.push_back(probe);
        document().editCollision(Tr::tr("Pin Probe"), collision);
        state().probe.choose(collision.probes.size() - 1);
        activate();
    }

    /// Where the eyes of a player are who stands on the floor under the pointer.
    std::optional<glm::dvec3> eyeAt(const Pointer& pointer) const
    {
        const Collision& collision = state().collision();
        const std::optional<glm::dvec3> floor = floorAt(state(), pointer);
        if (!floor)
            return {};
        return restingPlace(collision, *floor) + glm::dvec3(0, eyeHeightOf(collision.audit.player.body), 0);
    }

    Probe sightlineTo(glm::dvec3 eye) const
    {
        return {.origin = *m_settings->firstEye, .target = eye, .expectation = Expectation::Clear};
    }

    Feedback sightlineFeedback(const Pointer& pointer) const
    {
        const std::optional<glm::dvec3> eye = eyeAt(pointer);
        if (!eye)
            return {};
        Feedback feedback{.note = Tr::tr("Look from here")};
        feedback.markers.lines.push_back({restingPlace(state().collision(), *eye), *eye, Qt::white, 1, Qt::DotLine});
        if (m_settings->firstEye && eye != m_settings->firstEye) {
            const bool isBlocked = answer(document().project(), sightlineTo(*eye)).voxel.has_value();
            feedback.note = isBlocked ? Tr::tr("Out of sight") : Tr::tr("In sight");
            feedback.markers.lines.push_back({*m_settings->firstEye, *eye, QColor(isBlocked ? 0xFF7A6B : 0x8CF0A8), 2});
        }
        return feedback;
    }

    void addEye(const Pointer& pointer)
    {
        const std::optional<glm::dvec3> eye = eyeAt(pointer);
        if (!eye || eye == m_settings->firstEye)
            return;
        if (m_settings->firstEye)
            pin(sightlineTo(*eye), Tr::tr("Sightline %1"));
        m_settings.change([&](ProbeSettings& settings) { settings.firstEye = settings.firstEye ? std::nullopt : eye; });
    }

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
        if (m_settings->usesCapsule)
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
        if (!display.isVisible || !display.showsClipHandles)
            return {};
        const PlacedVoxels voxels = state().collision().placed();
        return handleUnder(pointer, sideHandles(display.clipInGrid(voxels), voxels.worldFromGrid()));
    }

    Observed<ProbeSettings> m_settings;
};

} // namespace

std::unique_ptr<Tool> makeProbeTool(CollisionState& state)
{
    return std::make_unique<ProbeTool>(state);
}

} // namespace daub
