#include "core/paint/decal/decal_projection.h"
#include "editor/painting/brush_options.h"
#include "editor/painting/painting_tools.h"
#include "editor/painting/stroke_drag.h"
#include "editor/workspace/paint_target.h"
#include "widgets/controls/color_button.h"

#include <QCheckBox>

namespace daub {

namespace {

/// What the layer brush and the colour brush share, their settings included.
class StrokeTool : public PaintingTool {
public:
    using PaintingTool::PaintingTool;

    void resize(double factor) override
    {
        settings().change([&](PaintingSettings& s) {
            s.brush.radiusMetres =
                std::clamp(s.brush.radiusMetres * factor, Brush::minRadiusMetres, Brush::maxRadiusMetres);
        });
    }

    void adjust(double steps) override
    {
        settings().change(
            [&](PaintingSettings& s) { s.brush.hardness = std::clamp(s.brush.hardness + steps / 10, 0.0, 1.0); });
    }

protected:
    static double& opacityOf(PaintingSettings& s) { return s.brush.flow.opacity; }

    Brush brushFor(const Pointer& pointer) const
    {
        Brush brush = settings()->brush;
        brush.flow.erase = pointer.erases(brush.flow.erase);
        return brush;
    }
};

class BrushTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    ToolInfo info() const override
    {
        return {"brush", Tr::tr("Brush"), Qt::Key_B, Tr::tr("Drag to paint · Ctrl erases · Shift smooths · [ ] size")};
    }

    QWidget* createOptions() override
    {
        auto* form = new PaintingForm(settings(), info().name);
        addMainBrushOptions(*form);
        addCrispEdgeNote(*form, "crispEdgeNote", opacityOf);
        addOtherBrushOptions(*form);
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const PaintTarget target = paintTargetAt(workspace(), pointer.ray());
        if (!target.point)
            return Feedback::refusal(target.refusal);
        if (const QString refusal = layerRefusal(workspace()); !refusal.isEmpty())
            return Feedback::refusal(refusal);
        const Brush brush = brushFor(pointer);
        return {BrushRing{*target.point, brush}, pointer.holds(Qt::ShiftModifier)
                                                     ? Tr::tr("Smooth")
                                                     : faceNote(workspace(), target.face, brush.flow.erase)};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!document().hasLevel() || !layerRefusal(workspace()).isEmpty())
            return nullptr;
        const Brush brush = brushFor(pointer);
        const LayerId layer = workspace().activeLayer->id;
        if (pointer.holds(Qt::ShiftModifier))
            return makeStrokeDrag(workspace(), workspace().activeLayer.step(Tr::tr("Smooth")), Smoothing{layer}, brush,
                                  settings()->drawsLines);
        return makeStrokeDrag(workspace(),
                              workspace().activeLayer.step(brush.flow.erase ? Tr::tr("Erase") : Tr::tr("Paint")), layer,
                              brush, settings()->drawsLines);
    }
};

class ColorTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    ToolInfo info() const override
    {
        return {"color", Tr::tr("Colour"), Qt::Key_C,
                Tr::tr("Drag to paint colour over the layers · Ctrl erases · [ ] size")};
    }

    QWidget* createOptions() override
    {
        auto* form = new PaintingForm(settings(), Tr::tr("Colour Brush"));
        form->setObjectName("colorOptions");
        auto* button = form->add("pigment", Tr::tr("Colour"), new ColorButton);
        QObject::connect(button, &ColorButton::edited, form, [this](glm::dvec4 color) {
            settings().change([&](PaintingSettings& s) { s.color = color; });
        });
        form->follow([button](const PaintingSettings& s) { button->setColor(s.color); });
        addMainBrushOptions(*form);
        addOtherBrushOptions(*form);
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const PaintTarget target = paintTargetAt(workspace(), pointer.ray());
        if (!target.point)
            return Feedback::refusal(target.refusal);
        const Brush brush = brushFor(pointer);
        const bool isOnDecal =
            brush.flow.erase && decalAt(document().level(), document().paint().decals, *target.point);
        return {BrushRing{*target.point, brush},
                isOnDecal ? Tr::tr("Merge this decal to erase parts of it") : QString()};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!document().hasLevel())
            return nullptr;
        const Brush brush = brushFor(pointer);
        return makeStrokeDrag(workspace(), brush.flow.erase ? Tr::tr("Erase Colour") : Tr::tr("Paint Colour"),
                              Pigment{settings()->color}, brush, settings()->drawsLines);
    }
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(Workspace& workspace, Observed<PaintingSettings>& settings)
{
    return std::make_unique<BrushTool>(workspace, settings);
}

std::unique_ptr<Tool> makeColorTool(Workspace& workspace, Observed<PaintingSettings>& settings)
{
    return std::make_unique<ColorTool>(workspace, settings);
}

} // namespace daub
