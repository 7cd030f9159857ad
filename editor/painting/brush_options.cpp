#include "editor/painting/brush_options.h"

#include "core/sample/builtin_shapes.h"
#include "editor/painting/brush_presets.h"
#include "editor/workspace/texture_menu.h"

#include <QComboBox>

namespace daub {

namespace {

template <auto Member>
auto& ofBrush(PaintingSettings& settings)
{
    return settings.brush.*Member;
}

void addTip(PaintingForm& form)
{
    auto* button = form.add(
        "tip", Tr::tr("Tip"), new TextureButton(builtinTips, Tr::tr("Round")),
        Tr::tr(
            "An image as the brush's shape. It paints where it is opaque, or else where it differs from its corner."));
    QObject::connect(button, &TextureButton::chosen, &form, [&form](const TexturePtr& tip) {
        form.settings().change([&](PaintingSettings& s) { s.brush.tip = tip; });
    });
    QComboBox* turn = form.addChoice("turnTip", Tr::tr("Its angle"),
                                     {Tr::tr("Upright"), Tr::tr("Random"), Tr::tr("Along the stroke")});
    QObject::connect(turn, &QComboBox::activated, &form, [&form](int index) {
        form.settings().change([&](PaintingSettings& s) {
            std::tie(s.brush.turnsTip, s.brush.followsStroke) = std::pair(index == 1, index == 2);
        });
    });
    QWidget* spacing =
        form.addNumber("spacing", Tr::tr("Spacing"), {Brush::minSpacing, Brush::maxSpacing, 0, " %", 100},
                       ofBrush<&Brush::spacing>, Tr::tr("Between dabs, as a share of the brush's width"));
    form.follow([&form, button, spacing, turn](const PaintingSettings& s) {
        button->setTexture(s.brush.tip);
        turn->setCurrentIndex(s.brush.followsStroke ? 2 : s.brush.turnsTip ? 1 : 0);
        form.setRowVisible(turn, s.brush.tip != nullptr);
        form.setRowVisible(spacing, s.brush.isDabbed());
    });
}

void addStrokeOptions(PaintingForm& form)
{
    form.addNumber("flow", Tr::tr("Flow"), {Brush::minRate, 1, 0, " %", 100}, ofBrush<&Brush::rate>,
                   Tr::tr("Below 100 %, paint builds up to the opacity as you go over it"));
    form.addNumber("scatter", Tr::tr("Scatter"), {0, Brush::maxScatter, 0, " %", 100}, ofBrush<&Brush::scatter>,
                   Tr::tr("How far dabs land from the stroke, as a share of the brush's width"));
    form.addNumber("sizeJitter", Tr::tr("Size jitter"), NumberRange::percent(), ofBrush<&Brush::sizeJitter>,
                   Tr::tr("How much smaller a dab may be"));
    form.addNumber("stabiliser", Tr::tr("Stabiliser"), {0, Brush::maxStabiliserMetres, 2, " m", 1, {}, {{0, 2}}},
                   ofBrush<&Brush::stabiliserMetres>,
                   Tr::tr("The brush follows the pointer on a string this long, which smooths a shaky hand"));
    form.addCheck("pressureSizes", Tr::tr("Pen pressure sets size"), ofBrush<&Brush::pressureSizes>);
    form.addCheck("pressureFades", Tr::tr("Pen pressure sets opacity"), ofBrush<&Brush::pressureFades>);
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

void addLimits(PaintingForm& form)
{
    form.addCheck("onlyThisObject", Tr::tr("Only this object"), ofBrush<&Brush::keepsToObject>,
                  Tr::tr("A stroke paints only the object that it begins on"));
    form.addCheck("wrap", Tr::tr("Wrap around edges"), ofBrush<&Brush::wrapsAround>,
                  Tr::tr("Paints all within the radius, also what is hidden from the brush, and so through walls."));
    addLimit<&Brush::slopeDegrees>(form, "slope", Tr::tr("Limit by slope"), {0, 180, 0, "°"},
                                   Tr::tr("A floor has 0°, a wall 90° and a ceiling 180°"));
    addLimit<&Brush::heightMetres>(form, "height", Tr::tr("Limit by height"), {-1e5, 1e5, 2, " m", 1, {}, {{-5, 15}}},
                                   Tr::tr("The status bar shows the height under the cursor"));
}

} // namespace

void addMainBrushOptions(PaintingForm& form)
{
    form.add("brushPreset", Tr::tr("Preset"), new BrushPresetButton(form.settings()));
    form.addNumber("radius", Tr::tr("Radius"),
                   {Brush::minRadiusMetres, Brush::maxRadiusMetres, 3, " m", 1, {{0.01, 8}}},
                   ofBrush<&Brush::radiusMetres>, Tr::tr("[ and ], or Ctrl and the wheel"));
    form.addNumber("hardness", Tr::tr("Hardness"), NumberRange::percent(), ofBrush<&Brush::hardness>,
                   Tr::tr("The share of the radius that is painted in full. { and }, or Shift and the wheel"));
    form.addNumber(
        "opacity", Tr::tr("Opacity"), NumberRange::percent(),
        [](PaintingSettings& s) -> auto& { return s.brush.flow.opacity; },
        Tr::tr("The most weight that one stroke adds"));
}

void addOtherBrushOptions(PaintingForm& form)
{
    addTip(form);
    form.addCheck(
        "erase", Tr::tr("Erase"), [](PaintingSettings& s) -> auto& { return s.brush.flow.erase; },
        Tr::tr("Holding Ctrl swaps painting and erasing. A pen's other end always erases."));
    form.addCheck(
        "lines", Tr::tr("Straight lines"), [](PaintingSettings& s) -> auto& { return s.drawsLines; },
        Tr::tr("A drag paints a line from its start to its end (L)"));
    auto* stroke = new PaintingForm(form.settings(), {});
    addStrokeOptions(*stroke);
    form.addFold("strokeOptions", Tr::tr("Flow, scatter and pen"), stroke);
    auto* limits = new PaintingForm(form.settings(), {});
    addLimits(*limits);
    form.addFold("limitOptions", Tr::tr("Where it paints"), limits);
    form.addStretch();
}

} // namespace daub
