#include "core/paint/decal_edits.h"
#include "core/paint/decal_projection.h"
#include "editor/decals/decal_editing.h"
#include "editor/decals/decal_picker.h"
#include "editor/shell/tools.h"
#include "editor/workspace/options_form.h"
#include "editor/workspace/paint_target.h"

namespace daub {

namespace {

Decal decalFor(const Workspace& workspace, const SurfacePoint& point)
{
    return placeDecal(workspace.document().level(), point, workspace.settings().decalImage, workspace.settings().decal);
}

/// The preview follows the pointer, and is stamped where the button is let go.
class StampDrag : public Drag {
public:
    explicit StampDrag(Workspace& workspace) : m_workspace(workspace) {}

    void moveTo(const Pointer& pointer) override { m_point = paintTargetAt(m_workspace, pointer.ray()).point; }

    void finish() override
    {
        if (m_point)
            addDecal(m_workspace, Tr::tr("Stamp Decal"), decalFor(m_workspace, *m_point));
    }

private:
    Workspace& m_workspace;
    std::optional<SurfacePoint> m_point;
};

class DecalTool : public Tool {
public:
    using Tool::Tool;

    ToolInfo info() const override
    {
        return {"decal", Tr::tr("Decal"), Qt::Key_D,
                Tr::tr("Click to stamp · Ctrl+click removes · [ ] size · Shift+wheel turns")};
    }

    QWidget* createOptions() override
    {
        auto* form = new OptionsForm(workspace(), info().name);
        form->addNumber(
            "decalWidth", Tr::tr("Width"), {Decal::minSideMetres, Decal::maxSideMetres, 3, " m", 1, {{0.05, 16}}},
            [](ToolSettings& s) -> auto& { return s.decal.widthMetres; }, Tr::tr("[ and ], or Ctrl and the wheel"));
        form->addNumber(
            "decalRotation", Tr::tr("Rotation"), {-180, 180, 0, "°"},
            [](ToolSettings& s) -> auto& { return s.decal.rotationDegrees; },
            Tr::tr("Anticlockwise. { and }, or Shift and the wheel"));
        form->addNumber("decalOpacity", Tr::tr("Opacity"), NumberRange::percent(),
                        [](ToolSettings& s) -> auto& { return s.decal.opacity; });
        form->addCheck(
            "decalThroughWalls", Tr::tr("Go through walls"),
            [](ToolSettings& s) -> auto& { return s.decal.throughWalls; }, throughWallsToolTip());
        form->addWide(new DecalPicker(workspace()), 1);
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const PaintTarget target = paintTargetAt(workspace(), pointer.ray());
        if (!target.point)
            return Feedback::refusal(target.refusal);
        if (!pointer.holds(Qt::ControlModifier))
            return {confinedTo(document().level(), decalFor(workspace(), *target.point), workspace().scope())};
        const std::optional<std::size_t> index = decalAt(document().level(), document().paint().decals, *target.point);
        if (!index)
            return Feedback::refusal(Tr::tr("No decal to remove here"));
        Decal outline = document().paint().decals[*index];
        outline.opacity = 0;
        return {outline, Tr::tr("Remove this decal")};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!pointer.holds(Qt::ControlModifier))
            return std::make_unique<StampDrag>(workspace());
        if (const std::optional<SurfacePoint> point = paintTargetAt(workspace(), pointer.ray()).point) {
            workspace().selectDecal(decalAt(document().level(), document().paint().decals, *point));
            deleteSelectedDecal(workspace());
        }
        return nullptr;
    }

    void resize(double factor) override
    {
        workspace().changeSettings([&](ToolSettings& s) {
            s.decal.widthMetres = std::clamp(s.decal.widthMetres * factor, Decal::minSideMetres, Decal::maxSideMetres);
        });
    }

    void adjust(double steps) override
    {
        workspace().changeSettings([&](ToolSettings& s) {
            s.decal.rotationDegrees = std::remainder(s.decal.rotationDegrees + 15 * steps, 360);
        });
    }
};

} // namespace

std::unique_ptr<Tool> makeDecalTool(Workspace& workspace)
{
    return std::make_unique<DecalTool>(workspace);
}

} // namespace daub
