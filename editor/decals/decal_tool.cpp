#include "core/paint/decal/decal_edits.h"
#include "core/paint/decal/decal_projection.h"
#include "editor/decals/decal_editor.h"
#include "editor/decals/decal_picker.h"
#include "editor/workspace/options_form.h"
#include "editor/workspace/paint_target.h"

namespace daub {

namespace {

/// The preview follows the pointer, and is stamped where the button is let go.
class StampDrag : public Drag {
public:
    explicit StampDrag(DecalEditor& editor) : m_editor(editor) {}

    void moveTo(const Pointer& pointer) override { m_point = paintTargetAt(m_editor.workspace, pointer.ray()).point; }

    void finish() override
    {
        if (m_point)
            m_editor.stampAt(*m_point);
    }

private:
    DecalEditor& m_editor;
    std::optional<SurfacePoint> m_point;
};

class DecalTool : public Tool {
public:
    explicit DecalTool(DecalEditor& editor) : Tool(editor.workspace), m_editor(editor) {}

    ToolInfo info() const override
    {
        return {"decal", Tr::tr("Decal"), Qt::Key_D,
                Tr::tr("Click to stamp · Ctrl+click removes · [ ] size · Shift+wheel turns")};
    }

    QWidget* createOptions() override
    {
        auto* form = new OptionsForm(m_editor.settings, info().name);
        form->addNumber(
            "decalWidth", Tr::tr("Width"), {Decal::minSideMetres, Decal::maxSideMetres, 3, " m", 1, {{0.05, 16}}},
            [](DecalSettings& s) -> auto& { return s.options.widthMetres; }, Tr::tr("[ and ], or Ctrl and the wheel"));
        form->addNumber(
            "decalRotation", Tr::tr("Rotation"), {-180, 180, 0, "°"},
            [](DecalSettings& s) -> auto& { return s.options.rotationDegrees; },
            Tr::tr("Anticlockwise. { and }, or Shift and the wheel"));
        form->addNumber("decalOpacity", Tr::tr("Opacity"), NumberRange::percent(),
                        [](DecalSettings& s) -> auto& { return s.options.opacity; });
        form->addCheck(
            "decalThroughWalls", Tr::tr("Go through walls"),
            [](DecalSettings& s) -> auto& { return s.options.throughWalls; }, throughWallsToolTip());
        form->addCheck(
            "decalAsMesh", Tr::tr("As a mesh of its own"), [](DecalSettings& s) -> auto& { return s.options.asMesh; },
            asMeshToolTip());
        form->addWide(new DecalPicker(m_editor), 1);
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const PaintTarget target = paintTargetAt(workspace(), pointer.ray());
        if (!target.point)
            return Feedback::refusal(target.refusal);
        if (!pointer.holds(Qt::ControlModifier))
            return {
                confinedTo(document().level(), document().paint(), m_editor.nextAt(*target.point), *workspace().scope)};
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
            return std::make_unique<StampDrag>(m_editor);
        if (const std::optional<SurfacePoint> point = paintTargetAt(workspace(), pointer.ray()).point) {
            m_editor.selection.choose(decalAt(document().level(), document().paint().decals, *point));
            m_editor.remove();
        }
        return nullptr;
    }

    void resize(double factor) override
    {
        m_editor.settings.change([&](DecalSettings& s) {
            s.options.widthMetres =
                std::clamp(s.options.widthMetres * factor, Decal::minSideMetres, Decal::maxSideMetres);
        });
    }

    void adjust(double steps) override
    {
        m_editor.settings.change([&](DecalSettings& s) {
            s.options.rotationDegrees = std::remainder(s.options.rotationDegrees + 15 * steps, 360);
        });
    }

private:
    DecalEditor& m_editor;
};

} // namespace

std::unique_ptr<Tool> makeDecalTool(DecalEditor& editor)
{
    return std::make_unique<DecalTool>(editor);
}

} // namespace daub
