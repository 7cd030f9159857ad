#include "editor/lighting/light_controls.h"

#include "editor/lighting/sun_dial.h"
#include "widgets/controls/panel_buttons.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace daub {

LightControls::LightControls(Observed<Lighting>& lighting, const LevelLights& ofLevel, const Camera& camera,
                             QWidget* parent)
    : Form(parent), m_lighting(lighting)
{
    setWindowFlag(Qt::Popup);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(290);
    addSunDial(ofLevel.sun, camera);
    addSkyButtons();
    const NumberRange strength{0, LightSetup::mostStrength, 0, " %", 100, {}, {{0, 2}}};
    addSetting("daylight", tr("Daylight"), strength, &LightSetup::daylight);
    if (!ofLevel.lamps.empty())
        addSetting("lamps", tr("Level's lights"), strength, &LightSetup::lamps);
    addSetting("exposure", tr("Exposure"), {-LightSetup::mostStops, LightSetup::mostStops, 1, " EV"},
               &LightSetup::exposureStops);

    auto* reset = new QPushButton(tr("Reset"));
    reset->setObjectName("resetLighting");
    addWide(reset);
    connect(reset, &QPushButton::clicked, this, [this] { m_lighting.set({}); });
}

void LightControls::addSunDial(const std::optional<Sun>& ofLevel, const Camera& camera)
{
    auto* dial = add("sun", tr("Sun"), new SunDial,
                     tr("The top of the dial is where the camera looks. A sky turns with its sun."));
    setFocusProxy(dial);
    const glm::dmat3 worldFromDial = Camera{.yawRadians = camera.yawRadians}.axes();
    connect(dial, &SunDial::dragged, this, [this, worldFromDial](glm::dvec3 direction) {
        m_lighting.change([&](Lighting& lighting) { lighting.setup.sunDirection = worldFromDial * direction; });
    });
    m_lighting.follow(this, [this, dial, worldFromDial, ofLevel] {
        dial->setSun(m_lighting->sun(ofLevel).direction * worldFromDial);
    });
}

void LightControls::addSkyButtons()
{
    auto* buttons =
        add("sky", tr("Sky"), new PanelButtons, tr("An HDR or EXR panorama lights the level, and stands behind it"));
    QToolButton* choose = buttons->addLabelled("chooseSky", "open", tr("Choose a Sky"), [this] {
        close();
        Q_EMIT skyWanted();
    });
    buttons->addGap();
    QToolButton* remove = buttons->add("removeSky", "close", tr("Use the Built-in Sky"), [this] {
        m_lighting.change([](Lighting& lighting) {
            lighting.sky.reset();
            lighting.setup.skyPath.clear();
        });
    });
    QCheckBox* isShown = addCheck("showsSky", tr("Show it behind the level"));
    connect(isShown, &QCheckBox::clicked, this,
            [this](bool isOn) { m_lighting.change([&](Lighting& lighting) { lighting.setup.showsSky = isOn; }); });
    m_lighting.follow(this, [this, choose, remove, isShown] {
        const QString name = QFileInfo(m_lighting->setup.skyPath).fileName();
        choose->setText(name.isEmpty() ? tr("Choose…")
                                       : fontMetrics().elidedText(name, Qt::ElideMiddle, 120).replace('&', "&&"));
        choose->setIcon(themeIcon(name.isEmpty() || m_lighting->sky ? "open" : "warning"));
        remove->setEnabled(!name.isEmpty());
        isShown->setEnabled(m_lighting->sky != nullptr);
        isShown->setChecked(m_lighting->setup.showsSky);
    });
}

void LightControls::addSetting(const char* id, const QString& label, const NumberRange& range,
                               double LightSetup::* member)
{
    NumberField* field = addNumber(id, label, range);
    connect(field, &NumberField::edited, this, [this, member](double value) {
        m_lighting.change([&](Lighting& lighting) { lighting.setup.*member = value; });
    });
    m_lighting.follow(this, [this, field, member] { field->setValue(m_lighting->setup.*member); });
}

} // namespace daub
