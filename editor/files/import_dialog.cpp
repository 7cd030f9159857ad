#include "editor/files/import_dialog.h"

#include "core/paint/edits/density.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <Qt>

namespace daub {

namespace {

constexpr std::array unitMetres{1.0, 0.01, 0.001, 0.0254, 0.3048};

} // namespace

bool isFarOff(double metres, double earlierMetres)
{
    constexpr double mostGrowth = 2.4; // An inch is 2.54 cm.
    return metres > earlierMetres * mostGrowth || metres < earlierMetres / mostGrowth;
}

ImportDialog::ImportDialog(const QString& fileName, const Project& project, QWidget* parent)
    : FormDialog(tr("Import Level"), tr("Import"), parent), m_fileSize(glm::max(project.level->bounds().size(), 0.0)),
      m_fileArea(project.paint.canvases.empty() ? paintableArea(*project.level) : 0),
      m_fileDensity(project.paint.settings.texelsPerMetre)
{
    form().addText(fileName, LabelRole::Heading);
    form().addText(tr("Triangles: %L1. Paint is measured in metres, so check the size before you start.")
                       .arg(project.level->triangleCount()),
                   LabelRole::Note);
    m_unit =
        form().addChoice("unit", tr("Units"),
                         {tr("Metres"), tr("Centimetres"), tr("Millimetres"), tr("Inches"), tr("Feet"), tr("Other")});
    m_scale = form().add("scale", tr("Scale"), makeSpinBox({Placement::minScale, Placement::maxScale, 6}),
                         tr("Metres in one of the file's units"));
    m_scale->setAlignment(Qt::AlignLeft);
    m_scale->setKeyboardTracking(true);
    m_scale->setValue(1);
    m_up = form().addChoice("up", tr("Up axis"), {tr("Y"), tr("Z")});
    m_size = form().add("size", tr("Size"), makeLabel());
    m_advice = form().addText({}, LabelRole::Problem);
    m_density = form().add("density", tr("Density"),
                           makeSpinBox({PaintSettings::minDensity, PaintSettings::maxDensity, 0, tr(" texels/m")}));
    m_density->setAlignment(Qt::AlignLeft);
    m_densityNote = form().addText(tr("This level is very large, so a lower density than usual will keep it quick. You "
                                      "can change it later, in the project settings."),
                                   LabelRole::Note);
    m_softEdges = form().addCheck("softEdges", tr("Soft layer edges, as PoiBuilder shows them"),
                                  tr("Its shader softens a layer by its roughness. Its files do not say so."));
    m_softEdges->setVisible(std::ranges::count(project.paint.layers, 0, &Layer::softness) > 0);

    connect(m_unit, &QComboBox::activated, this, [this](std::size_t unit) {
        if (unit < unitMetres.size())
            m_scale->setValue(unitMetres[unit]);
        else
            m_scale->setFocus();
    });
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, &ImportDialog::showSize);
    connect(m_up, &QComboBox::currentIndexChanged, this, &ImportDialog::showSize);
    showSize();
}

void ImportDialog::compareWith(const Box3& earlier, const Placement& placement)
{
    setWindowTitle(tr("Reimport From"));
    acceptButton().setText(tr("Reimport"));
    m_softEdges->hide();
    m_fileArea = 0;
    m_fileSize = glm::abs(glm::inverse(glm::dmat3(placement.worldFromFile())) * m_fileSize);
    const double metres = glm::length(earlier.size());
    m_earlierMetres = metres;
    const double likeliest = std::ranges::min(
        unitMetres, {}, [&](double unit) { return std::abs(std::log(glm::length(m_fileSize) * unit / metres)); });
    m_up->setCurrentIndex(int(placement.up));
    m_scale->setValue(isFarOff(glm::length(m_fileSize) * likeliest, metres) ? placement.scale : likeliest);
    showSize();
}

Placement ImportDialog::placement() const
{
    return {m_scale->value(), UpAxis(m_up->currentIndex())};
}

bool ImportDialog::softensEdges() const
{
    return m_softEdges->isChecked();
}

double ImportDialog::texelsPerMetre() const
{
    return m_density->value();
}

void ImportDialog::showSize()
{
    const double suggested =
        std::min(suggestedDensity(m_fileArea * m_scale->value() * m_scale->value()), PaintSettings().texelsPerMetre);
    const bool isLowered = suggested < PaintSettings().texelsPerMetre;
    m_density->setValue(isLowered ? suggested : m_fileDensity);
    form().setRowVisible(m_density, isLowered);
    m_densityNote->setVisible(isLowered);
    m_unit->setCurrentIndex(int(std::ranges::find(unitMetres, m_scale->value()) - unitMetres.begin()));
    const glm::dvec3 size = glm::abs(glm::dmat3(placement().worldFromFile()) * m_fileSize);
    const auto shown = [&](double metres) { return locale().toString(metres, 'f', metres < 100 ? 2 : 0); };
    m_size->setText(tr("%1 × %2 m, and %3 m high").arg(shown(size.x), shown(size.z), shown(size.y)));

    const double longest = std::max({size.x, size.y, size.z});
    m_advice->setText(longest < 1 ? tr("That is smaller than a person. Is the scale right?")
                                  : tr("That is taller than most buildings. Are the units and the up axis right?"));
    m_advice->setVisible(longest < 1 || size.y > 150);
    if (m_earlierMetres) {
        m_advice->setText(
            tr("The level that you painted is %1 m across. Are the units right?").arg(shown(*m_earlierMetres)));
        m_advice->setVisible(isFarOff(glm::length(size), *m_earlierMetres));
    }
}

} // namespace daub
