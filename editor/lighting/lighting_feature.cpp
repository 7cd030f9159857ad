#include "editor/lighting/lighting_feature.h"

#include "editor/lighting/sun_dial.h"
#include "widgets/controls/form.h"

#include <QPushButton>

namespace daub {

LightingFeature::LightingFeature(const Workbench& bench)
{
    m_lighting.follow(&bench.viewport,
                      [this, &viewport = bench.viewport] { viewport.setDisplayed(&Display::lighting, *m_lighting); });
    bench.actions.add(
        {MenuSection::Shading, "lighting", Tr::tr("Sun and &Exposure…"), Qt::Key_K, false, ToolBarSection::View},
        [this, bench] { showControls(bench); });
}

void LightingFeature::showControls(const Workbench& bench)
{
    auto* form = new Form(&bench.window);
    form->setWindowFlag(Qt::Popup);
    form->setAttribute(Qt::WA_DeleteOnClose);
    auto* dial = form->add("sun", Tr::tr("Sun"), new SunDial, Tr::tr("The top of the dial is where the camera looks"));
    NumberField* exposure = form->addNumber("exposure", Tr::tr("Exposure"), {-3, 3, 1, " EV"});
    auto* reset = new QPushButton(Tr::tr("Reset"));
    reset->setObjectName("resetLighting");
    form->addWide(reset);

    const glm::dmat3 worldFromDial = Camera{.yawRadians = bench.viewport.camera().yawRadians}.axes();
    QObject::connect(dial, &SunDial::dragged, form, [this, worldFromDial](glm::dvec3 direction) {
        m_lighting.change([&](Lighting& lighting) { lighting.sunDirection = worldFromDial * direction; });
    });
    QObject::connect(exposure, &NumberField::edited, form, [this](double stops) {
        m_lighting.change([&](Lighting& lighting) { lighting.exposureStops = stops; });
    });
    QObject::connect(reset, &QPushButton::clicked, form, [this] { m_lighting.set({}); });
    m_lighting.follow(form, [this, dial, exposure, worldFromDial] {
        dial->setSun(m_lighting->sunDirection * worldFromDial);
        exposure->setValue(m_lighting->exposureStops);
    });

    form->adjustSize();
    form->move(bench.viewport.mapToGlobal(QPoint(bench.viewport.width() - form->width() - 8, 8)));
    form->show();
    dial->setFocus();
}

} // namespace daub
