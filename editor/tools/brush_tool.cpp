#include "editor/tools/options_form.h"
#include "editor/tools/paint_target.h"
#include "editor/tools/stroke_drag.h"
#include "editor/tools/tools.h"

namespace daub {

namespace {

class BrushTool : public Tool {
public:
    using Tool::Tool;

    ToolInfo info() const override
    {
        return {"brush", Tr::tr("Brush"), Qt::Key_B, Tr::tr("Drag to paint · Ctrl erases · [ ] size · Esc cancels")};
    }

    QWidget* createOptions() override
    {
        auto* form = new OptionsForm(workspace(), info().name);
        form->addNumber(
            "radius", Tr::tr("Radius"), {Brush::minRadiusMetres, Brush::maxRadiusMetres, 3, " m", 1, {{0.01, 8}}},
            [](ToolSettings& s) -> auto& { return s.brush.radiusMetres; }, Tr::tr("[ and ], or Ctrl and the wheel"));
        form->addNumber(
            "hardness", Tr::tr("Hardness"), NumberRange::percent(),
            [](ToolSettings& s) -> auto& { return s.brush.hardness; },
            Tr::tr("The share of the radius that is painted in full. { and }, or Shift and the wheel"));
        const auto opacity = [](ToolSettings& s) -> auto& { return s.brush.flow.opacity; };
        form->addNumber("opacity", Tr::tr("Opacity"), NumberRange::percent(), opacity,
                        Tr::tr("The most weight that one stroke adds"));
        form->addCheck(
            "erase", Tr::tr("Erase"), [](ToolSettings& s) -> auto& { return s.brush.flow.erase; },
            Tr::tr("Takes the layer away. Holding Ctrl swaps painting and erasing."));
        form->addCheck(
            "wrap", Tr::tr("Wrap around edges"), [](ToolSettings& s) -> auto& { return s.brush.wrapsAround; },
            Tr::tr("Paints all within the radius, also what is hidden from the brush, and so through walls."));
        form->addCrispEdgeNote("crispEdgeNote", opacity);
        form->addStretch();
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const PaintTarget target = paintTargetAt(document(), pointer.ray());
        if (!target.point)
            return Feedback::refusal(target.refusal);
        if (const QString refusal = layerRefusal(workspace()); !refusal.isEmpty())
            return Feedback::refusal(refusal);
        const Brush brush = brushFor(pointer);
        return {BrushRing{*target.point, brush}, faceNote(workspace(), target.face, brush.flow.erase)};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!document().hasLevel() || !layerRefusal(workspace()).isEmpty())
            return nullptr;
        const Brush brush = brushFor(pointer);
        return std::make_unique<StrokeDrag>(workspace(), brush.flow.erase ? Tr::tr("Erase") : Tr::tr("Paint"),
                                            workspace().activeLayer()->id, brush);
    }

    void resize(double factor) override
    {
        workspace().changeSettings([&](ToolSettings& s) {
            s.brush.radiusMetres =
                std::clamp(s.brush.radiusMetres * factor, Brush::minRadiusMetres, Brush::maxRadiusMetres);
        });
    }

    void adjust(double steps) override
    {
        workspace().changeSettings(
            [&](ToolSettings& s) { s.brush.hardness = std::clamp(s.brush.hardness + steps / 10, 0.0, 1.0); });
    }

private:
    Brush brushFor(const Pointer& pointer) const
    {
        Brush brush = settings().brush;
        brush.flow.erase = brush.flow.erase != pointer.holds(Qt::ControlModifier);
        return brush;
    }
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(Workspace& workspace)
{
    return std::make_unique<BrushTool>(workspace);
}

} // namespace daub
