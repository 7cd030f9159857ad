#include "core/paint/decal_projection.h"
#include "core/sample/builtin_decals.h"
#include "editor/painting/painting_tools.h"
#include "editor/painting/stroke_drag.h"
#include "editor/workspace/paint_target.h"
#include "editor/workspace/texture_menu.h"
#include "widgets/controls/color_button.h"

#include <QCheckBox>

namespace daub {

namespace {

void addTipOptions(PaintingForm& form)
{
    auto* button = form.add(
        "tip", Tr::tr("Tip"), new TextureButton(builtinDecals(), Tr::tr("Round")),
        Tr::tr(
            "An image as the brush's shape. It paints where it is opaque, or else where it differs from its corner."));
    QObject::connect(button, &TextureButton::chosen, &form, [&form](const TexturePtr& tip) {
        form.settings().change([&](PaintingSettings& s) { s.brush.tip = tip; });
    });
    QWidget* spacing = form.addNumber(
        "spacing", Tr::tr("Spacing"), {Brush::minSpacing, Brush::maxSpacing, 0, " %", 100},
        [](PaintingSettings& s) -> auto& { return s.brush.spacing; },
        Tr::tr("Between dabs, as a share of the brush's width"));
    QWidget* turns = form.addCheck("turnTip", Tr::tr("Turn each dab"),
                                   [](PaintingSettings& s) -> auto& { return s.brush.turnsTip; });
    form.follow([&form, button, spacing, turns](const PaintingSettings& s) {
        button->setTexture(s.brush.tip);
        form.setRowVisible(spacing, s.brush.tip != nullptr);
        turns->setVisible(s.brush.tip != nullptr);
    });
}

template <Limit Brush::* Member>
void addLimit(PaintingForm& form, const QByteArray& id, const QString& label, const NumberRange& range,
              const QString& toolTip)
{
    form.addCheck(id.constData(), label, [](PaintingSettings& s) -> auto& { return (s.brush.*Member).isOn; }, toolTip);
    QWidget* from = form.addNumber(QByteArray(id + "From").constData(), Tr::tr("From"), range,
                                   [](PaintingSettings& s) -> auto& { return (s.brush.*Member).min; });
    QWidget* to = form.addNumber(QByteArray(id + "To").constData(), Tr::tr("To"), range,
                                 [](PaintingSettings& s) -> auto& { return (s.brush.*Member).max; });
    form.follow([&form, from, to](const PaintingSettings& s) {
        for (QWidget* field : {from, to})
            form.setRowVisible(field, (s.brush.*Member).isOn);
    });
}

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

    static void addSizeOptions(PaintingForm& form)
    {
        form.addNumber(
            "radius", Tr::tr("Radius"), {Brush::minRadiusMetres, Brush::maxRadiusMetres, 3, " m", 1, {{0.01, 8}}},
            [](PaintingSettings& s) -> auto& { return s.brush.radiusMetres; },
            Tr::tr("[ and ], or Ctrl and the wheel"));
        form.addNumber(
            "hardness", Tr::tr("Hardness"), NumberRange::percent(),
            [](PaintingSettings& s) -> auto& { return s.brush.hardness; },
            Tr::tr("The share of the radius that is painted in full. { and }, or Shift and the wheel"));
        form.addNumber("opacity", Tr::tr("Opacity"), NumberRange::percent(), opacityOf,
                       Tr::tr("The most weight that one stroke adds"));
    }

    static void addOtherOptions(PaintingForm& form)
    {
        addTipOptions(form);
        form.addCheck(
            "erase", Tr::tr("Erase"), [](PaintingSettings& s) -> auto& { return s.brush.flow.erase; },
            Tr::tr("Holding Ctrl swaps painting and erasing. A pen's other end always erases."));
        form.addCheck(
            "lines", Tr::tr("Straight lines"), [](PaintingSettings& s) -> auto& { return s.drawsLines; },
            Tr::tr("A drag paints a line from its start to its end (L)"));
        form.addCheck(
            "wrap", Tr::tr("Wrap around edges"), [](PaintingSettings& s) -> auto& { return s.brush.wrapsAround; },
            Tr::tr("Paints all within the radius, also what is hidden from the brush, and so through walls."));
        addLimit<&Brush::slopeDegrees>(form, "slope", Tr::tr("Limit by slope"), {0, 180, 0, "°"},
                                       Tr::tr("A floor has 0°, a wall 90° and a ceiling 180°"));
        addLimit<&Brush::heightMetres>(form, "height", Tr::tr("Limit by height"),
                                       {-1e5, 1e5, 2, " m", 1, {}, {{-5, 15}}},
                                       Tr::tr("The status bar shows the height under the cursor"));
        form.addCheck("pressureSizes", Tr::tr("Pen pressure sets size"),
                      [](PaintingSettings& s) -> auto& { return s.brush.pressureSizes; });
        form.addCheck("pressureFades", Tr::tr("Pen pressure sets opacity"),
                      [](PaintingSettings& s) -> auto& { return s.brush.pressureFades; });
        form.addStretch();
    }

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
        addSizeOptions(*form);
        addCrispEdgeNote(*form, "crispEdgeNote", opacityOf);
        addOtherOptions(*form);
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
            return makeStrokeDrag(workspace(), Tr::tr("Smooth"), Smoothing{layer}, brush, settings()->drawsLines);
        return makeStrokeDrag(workspace(), brush.flow.erase ? Tr::tr("Erase") : Tr::tr("Paint"), layer, brush,
                              settings()->drawsLines);
    }
};

class ColorTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    ToolInfo info() const override
    {
        return {"color", Tr::tr("Colour"), Qt::Key_C,
                Tr::tr("Drag to paint colour over all layers · Ctrl erases · [ ] size")};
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
        addSizeOptions(*form);
        addOtherOptions(*form);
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
