#include "editor/files/export_dialog.h"

#include "core/base/io/files.h"
#include "core/export/engines/godot_import.h"
#include "core/export/export_fit.h"
#include "core/files/export_project.h"
#include "editor/files/cost_table.h"
#include "editor/workspace/file_choosers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <Qt>

namespace daub {

namespace {

enum LayoutChoice { Shared, PerFace, OnePerFace };
enum DetailChoice { Usual, AtDensity, WithinMemory };

/// Fills `row` with `field` and a Browse button.
void layOutPathRow(QWidget* row, QLineEdit* field, const std::function<void()>& browse)
{
    auto* button = new QPushButton(ExportDialog::tr("Browse…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, field, browse);
    field->setAccessibleName(row->accessibleName());
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    layout->addWidget(button);
}

} // namespace

ExportDialog::ExportDialog(const LivePaint& paint, const QString& path, const ExportOptions& options, Job& rehearsal,
                           QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent), m_project(paint.document().project()), m_derived(paint.derived()),
      m_budgetBytes(options.budgetBytes), m_givenEngines(options.engines), m_path(new QLineEdit), m_rehearsal(rehearsal)
{
    QStringList targets;
    for (const ExportTarget& target : exportTargets())
        targets << target.name;
    m_target = form().addChoice("target", tr("For"), targets << tr("Any engine"));
    m_target->setCurrentIndex(options.engines.empty() ? m_target->count() - 1 : int(*options.engines.begin()));
    addPathRow(path);
    addOptions();
    addMapOptions();
    addForecast();
    setOptions(options);

    connect(m_target, &QComboBox::activated, this, &ExportDialog::followTarget);
    for (QComboBox* box : {m_mode, m_layout, m_detail, m_mapSide})
        connect(box, &QComboBox::activated, this, &ExportDialog::replan);
    for (QDoubleSpinBox* box : {m_density, m_memory})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::replan);
    for (QCheckBox* box : {m_meshDecals, m_jpeg})
        connect(box, &QCheckBox::clicked, this, &ExportDialog::replan);
    connect(this, &QDialog::accepted, this, [this] {
        m_planner.cancel();
        m_rehearsal.cancel();
    });
    connect(m_mapsFolder, &QLineEdit::textChanged, this, &ExportDialog::replan);
    connect(m_path, &QLineEdit::textChanged, this, [this, wasInGodot = !godotProjectOf(path).isEmpty()]() mutable {
        const bool isInGodot = !godotProjectOf(this->path()).isEmpty();
        const bool hasMoved = std::exchange(wasInGodot, isInGodot) != isInGodot;
        if (hasMoved && isInGodot && !engines().contains(Engine::Godot)) {
            m_target->setCurrentIndex(int(Engine::Godot));
            followTarget();
        } else if (hasMoved || !m_mapsFolder->text().isEmpty()) {
            replan();
        }
    });
    connect(m_path, &QLineEdit::textChanged, this, [this] { showRefusal(m_refusal->text()); });
}

QString ExportDialog::path() const
{
    const QString path = QDir::fromNativeSeparators(m_path->text().trimmed());
    return QFileInfo(path.endsWith(".glb", Qt::CaseInsensitive) ? path : path + ".glb").absoluteFilePath();
}

ExportOptions ExportDialog::options() const
{
    ExportOptions options{.largeFaces = m_layout->currentIndex() == OnePerFace ? LargeFaces::Clamp : LargeFaces::Pages,
                          .budgetBytes = m_budgetBytes,
                          .mode = ExportMode(m_mode->currentIndex()),
                          .atlas = m_layout->currentIndex() == Shared,
                          .jpeg = m_jpeg->isChecked(),
                          .engines = engines(),
                          .decalsAsMeshes = m_meshDecals->isChecked()};
    if (m_detail->currentIndex() == AtDensity)
        options.texelsPerMetre = m_density->value();
    if (m_detail->currentIndex() == WithinMemory)
        options.fitBytes = qint64(m_memory->value()) * mebibyte;
    if (options.mode == ExportMode::Include && m_mapSide->currentIndex() > 0)
        options.mapSide = m_mapSide->currentData().toInt();
    if (const QString folder = m_mapsFolder->text().trimmed(); options.mode == ExportMode::Include && !folder.isEmpty())
        options.mapsFolder =
            QDir::cleanPath(QFileInfo(path()).dir().absoluteFilePath(QDir::fromNativeSeparators(folder)));
    return withEngineOfFolder(options, path());
}

void ExportDialog::addPathRow(const QString& path)
{
    m_path->setObjectName("path");
    m_path->setMinimumWidth(300);
    m_path->setText(QDir::toNativeSeparators(path));
    layOutPathRow(form().add("file", tr("File"), new QWidget), m_path, [this] {
        const QString chosen =
            chooseFileToSave(this, tr("Export"), tr("Binary glTF (*.glb)"), this->path(), ".glb", false);
        if (!chosen.isEmpty())
            m_path->setText(QDir::toNativeSeparators(chosen));
    });
}

void ExportDialog::addOptions()
{
    m_mode = form().addChoice("mode", tr("Paint"), {tr("Bake into textures"), tr("Keep as layers and masks")});
    m_explanation = form().addText({}, LabelRole::Note);
    m_layout = form().addChoice("layout", tr("Textures"),
                                {tr("Shared between faces (smallest)"), tr("For each face, at full detail"),
                                 tr("For each face, large ones blurrier")});
    m_detail = form().addChoice("detail", tr("Detail"),
                                {tr("As painted"), tr("At this density"), tr("As much as fits in memory")});
    m_density = form().add("density", tr("Density"),
                           makeSpinBox({PaintSettings::minDensity, PaintSettings::maxDensity, 0, tr(" texels/m")}));
    m_memory = form().add("memoryLimit", tr("Memory"), makeSpinBox({1, double(m_budgetBytes) / mebibyte, 0, " MiB"}),
                          tr("For the textures that the paint adds"));
    for (QDoubleSpinBox* box : {m_density, m_memory})
        box->setAlignment(Qt::AlignLeft);
    m_meshDecals = form().addCheck("meshDecals", tr("All decals as meshes"),
                                   tr("They are sharp at any size, and each image is stored once."));
    m_jpeg = form().addCheck("jpeg", tr("Colour as JPEG"), tr("The file is smaller. It takes as much memory."));
}

void ExportDialog::addMapOptions()
{
    m_mapSide = form().addChoice("mapSize", tr("Layer maps"), {QString()},
                                 tr("Larger maps are halved until they are no larger than this."));
    for (const int side : {256, 512, 1024, 2048, 4096})
        m_mapSide->addItem(tr("Up to %1 pixels").arg(side), side);
    m_mapsFolder = new QLineEdit;
    m_mapsFolder->setObjectName("mapsFolder");
    m_mapsFolder->setPlaceholderText(tr("None: each level has its own"));
    QWidget* row = form().add("maps", tr("Shared folder"), new QWidget,
                              tr("Levels that put their layers' maps into one folder store them only once."));
    layOutPathRow(row, m_mapsFolder, [this] {
        if (const QString chosen =
                QFileDialog::getExistingDirectory(this, tr("Shared Folder"), QFileInfo(path()).path());
            !chosen.isEmpty())
            m_mapsFolder->setText(QDir::toNativeSeparators(chosen));
    });
}

void ExportDialog::addForecast()
{
    m_costs = new CostTable(m_project);
    form().addWide(m_costs);
    m_remarks = makeLabel({}, LabelRole::Note);
    m_remarks->setObjectName("remarks");
    m_remarks->setWordWrap(true);
    m_remarks->setAlignment(Qt::AlignTop);
    m_remarksArea = new QScrollArea;
    m_remarksArea->setAccessibleName(tr("Remarks"));
    m_remarksArea->setFrameShape(QFrame::NoFrame);
    m_remarksArea->setWidgetResizable(true);
    m_remarksArea->setWidget(m_remarks);
    m_remarksArea->hide();
    form().addWide(m_remarksArea);
    m_refusal = form().addText({}, LabelRole::Problem);
    m_refusal->setObjectName("refusal");

    const auto addButton = [this](const char* id, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        form().addWide(button);
        return button;
    };
    m_remedyButton = addButton("remedy", {});
    m_preview = addButton("preview", tr("Preview in the Viewport"));
    connect(m_remedyButton, &QPushButton::clicked, this, [this] {
        m_detail->setFocus(); // Otherwise the focus would move to Cancel, and Enter would cancel.
        setOptions(m_remedy.value_or(options()));
    });
    connect(m_preview, &QPushButton::clicked, this, [this] { done(previewResult); });
}

void ExportDialog::setOptions(const ExportOptions& options)
{
    m_mode->setCurrentIndex(int(options.mode));
    m_layout->setCurrentIndex(options.atlas ? Shared : options.largeFaces == LargeFaces::Clamp ? OnePerFace : PerFace);
    m_detail->setCurrentIndex(options.fitBytes ? WithinMemory : options.texelsPerMetre ? AtDensity : Usual);
    m_meshDecals->setChecked(options.decalsAsMeshes);
    m_jpeg->setChecked(options.jpeg);
    if (options.mapSide && m_mapSide->findData(*options.mapSide) < 0)
        m_mapSide->addItem(tr("Up to %1 pixels").arg(*options.mapSide), *options.mapSide);
    m_mapSide->setCurrentIndex(options.mapSide ? m_mapSide->findData(*options.mapSide) : 0);
    m_mapsFolder->setText(QDir::toNativeSeparators(options.mapsFolder));
    m_density->setValue(options.texelsPerMetre.value_or(m_project.paint.settings.texelsPerMetre));
    m_memory->setValue(double(options.fitBytes.value_or(fitLimitOf(*m_project.level, {}).value_or(0))) / mebibyte);
    replan();
}

std::set<Engine> ExportDialog::engines() const
{
    const std::size_t index = m_target->currentIndex();
    // A script may have named several engines. They stay until another is chosen.
    if (!m_givenEngines.empty() && index == std::size_t(*m_givenEngines.begin()))
        return m_givenEngines;
    return index < exportTargets().size() ? std::set{exportTargets()[index].engine} : std::set<Engine>();
}

void ExportDialog::followTarget()
{
    m_mode->setCurrentIndex(int(ExportOptions::usualFor(engines()).mode));
    m_layout->setCurrentIndex(Shared);
    replan();
}

void ExportDialog::replan()
{
    const ExportOptions options = this->options();
    const bool bakes = options.mode == ExportMode::Bake;
    const bool isForGodot = options.isForGodot();
    m_explanation->setText(
        bakes && isForGodot ? tr("Ordinary textures, which Godot compresses.")
        : bakes             ? tr("One file that any engine shows as it is.")
        : isForGodot
            ? tr("Far smaller, and it stays editable. Save it in your Godot project, and drag it into a scene.")
        : options.engines.empty()
            ? tr("Far smaller, and it stays editable. You must write the engine's shader yourself.")
            : tr("Far smaller, and it stays editable. A script for %1 is written beside it.")
                  .arg(m_target->currentText()));
    m_detail->setItemText(
        Usual, options.atlas ? tr("As painted, or less to fit in %1").arg(formatBytes(options.usualTextureBytes()))
                             : tr("As painted"));
    m_jpeg->setVisible(bakes);
    m_meshDecals->setVisible(!m_project.paint.decals.empty());
    form().setRowVisible(m_density, options.texelsPerMetre.has_value());
    form().setRowVisible(m_memory, options.fitBytes.has_value());
    m_mapSide->setItemText(
        0, tr("Up to %1 pixels, as usual")
               .arg(ExportOptions{.mode = ExportMode::Include, .engines = options.engines}.mapSideLimit()));
    form().setRowVisible(m_mapSide, !bakes);
    form().setRowVisible(m_mapsFolder->parentWidget(), !bakes);
    m_rehearsal.cancel();
    m_costs->setForWeb(options.isForWeb() && options.hasOnlyArrays());
    m_costs->setPlanned({});
    m_remedyButton->hide();
    showRefusal({});

    const auto lookAhead = [project = m_project, derived = m_derived, options](const Progress& progress) {
        Forecast forecast{planExport(*project.level, project.paint, options, progress, derived)};
        if (forecast.plan.refusal.isEmpty())
            return forecast;
        // A memory limit that the user has set stays as it is.
        ExportOptions remedy = options;
        remedy.atlas = true;
        remedy.largeFaces = LargeFaces::Pages;
        remedy.texelsPerMetre.reset();
        if (remedy == options)
            return forecast;
        if (const ExportPlan plan = planExport(*project.level, project.paint, remedy, progress, derived);
            plan.refusal.isEmpty())
            std::tie(forecast.remedy, forecast.remedyDensity) = std::tie(remedy, plan.paint->settings.texelsPerMetre);
        return forecast;
    };
    m_planner.start(
        lookAhead, [this](const Forecast& forecast) { showForecast(forecast); },
        [this](const QString& problem) { showRefusal(tr("It cannot be exported like this: %1.").arg(problem)); });
}

void ExportDialog::showForecast(const Forecast& forecast)
{
    const ExportPlan& plan = forecast.plan;
    // A refusal may come before the paint is worked out, or before its textures are packed.
    const bool isBakeTooLarge =
        !plan.refusal.isEmpty() && !plan.needsLowerDensity && options().mode == ExportMode::Bake;
    m_costs->setPlanned(plan.added, plan.refusal.isEmpty() ? CostTable::rowCount : plan.needsLowerDensity ? 0 : 1);
    QStringList remarks = plan.fitNotes + plan.warnings + plan.notes;
    if (plan.refusal.isEmpty() && plan.added.textureBytes > options().usualTextureBytes())
        remarks.prepend(tr("That is a lot for a game. Under Detail it can be fitted to a memory limit, and paint that "
                           "is not baked takes far less."));
    remarks.removeDuplicates();
    showRemarks(remarks);

    m_remedy = forecast.remedy;
    m_remedyButton->setText(tr("Make It Fit: Shared Textures at %L1 texels/m").arg(forecast.remedyDensity));
    m_remedyButton->setVisible(m_remedy.has_value());
    QStringList refusal;
    if (!plan.refusal.isEmpty())
        refusal << tr("Too large to export: %1.").arg(plan.refusal);
    if (!plan.refusal.isEmpty() && !m_remedy && options().fitBytes)
        refusal << tr("That is at the lowest density. Allow it more memory.");
    if (isBakeTooLarge)
        refusal << tr("Paint that is kept as layers and masks takes far less, and stays sharp.") +
                       (!engines().empty() ? QString()
                                           : ' ' + tr("If your engine is listed under \"For\", choose it."));
    showRefusal(refusal.join("\n\n"));
    rehearse(plan);
}

void ExportDialog::rehearse(const ExportPlan& plan)
{
    // A huge export would keep the computer busy for minutes, and the estimate says enough about it.
    if (!plan.refusal.isEmpty() || plan.added.textureBytes > 2 * options().usualTextureBytes())
        return;
    m_rehearsal.start(
        [project = m_project, plan, path = path(), options = options()](const Progress& progress) {
            return rehearseExport(project, plan, path, options, progress);
        },
        [this](const ExportReport& report) { m_costs->setMeasured(report); },
        [this](const QString& problem) { showRefusal(tr("It cannot be exported like this: %1.").arg(problem)); });
}

void ExportDialog::showRemarks(const QStringList& remarks)
{
    // Only more text than this has to be scrolled.
    constexpr int mostLines = 10;
    m_remarks->setText(remarks.join("\n\n"));
    m_remarksArea->setFixedHeight(
        std::min(m_remarks->heightForWidth(m_costs->width()), mostLines * fontMetrics().lineSpacing()));
    m_remarksArea->setVisible(!remarks.isEmpty());
}

void ExportDialog::showRefusal(const QString& reason)
{
    m_refusal->setText(reason);
    m_refusal->setVisible(!reason.isEmpty());
    m_preview->setEnabled(reason.isEmpty());
    acceptButton().setEnabled(reason.isEmpty() && !m_path->text().trimmed().isEmpty());
}

} // namespace daub
