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
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <Qt>

namespace daub {

namespace {

constexpr qint64 mebibyteBytes = 1 << 20;

enum LayoutChoice { Shared, PerFace, OnePerFace };
enum DetailChoice { Usual, AtDensity, WithinMemory };

} // namespace

ExportDialog::ExportDialog(const LivePaint& paint, const QString& path, const ExportOptions& options, QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent), m_project(paint.document().project()), m_derived(paint.derived()),
      m_budgetBytes(options.budgetBytes), m_path(new QLineEdit), m_remarks(new QListWidget)
{
    QStringList targets;
    for (const ExportTarget& target : exportTargets())
        targets << target.name;
    m_target = form().addChoice("target", tr("For"), targets << tr("Any engine"));
    m_target->setCurrentIndex(options.engines.empty() ? m_target->count() - 1 : int(*options.engines.begin()));
    addPathRow(path);
    addOptions();
    addForecast();
    setOptions(options);

    connect(m_target, &QComboBox::activated, this, &ExportDialog::followTarget);
    for (QComboBox* box : {m_mode, m_layout, m_detail})
        connect(box, &QComboBox::activated, this, &ExportDialog::replan);
    for (QDoubleSpinBox* box : {m_density, m_memory})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::replan);
    for (QCheckBox* box : {m_meshDecals, m_jpeg})
        connect(box, &QCheckBox::clicked, this, &ExportDialog::replan);
    connect(this, &QDialog::accepted, this, [this] { m_planner.cancel(); });
    connect(m_path, &QLineEdit::textChanged, this, [this, wasInGodot = !godotProjectOf(path).isEmpty()]() mutable {
        if (const bool isInGodot = !godotProjectOf(this->path()).isEmpty();
            std::exchange(wasInGodot, isInGodot) != isInGodot)
            replan();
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
        options.fitBytes = qint64(m_memory->value()) * mebibyteBytes;
    return withEngineOfFolder(options, path());
}

void ExportDialog::addPathRow(const QString& path)
{
    m_path->setObjectName("path");
    m_path->setAccessibleName(tr("File"));
    m_path->setMinimumWidth(300);
    m_path->setText(QDir::toNativeSeparators(path));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            chooseFileToSave(this, tr("Export"), tr("Binary glTF (*.glb)"), this->path(), ".glb", false);
        if (chosen.isEmpty())
            return;
        m_path->setText(QDir::toNativeSeparators(chosen));
        if (!godotProjectOf(chosen).isEmpty() && !engines().contains(Engine::Godot)) {
            m_target->setCurrentIndex(int(Engine::Godot));
            followTarget();
        }
    });
    auto* layout = new QHBoxLayout(form().add("file", tr("File"), new QWidget));
    layout->setContentsMargins({});
    layout->addWidget(m_path, 1);
    layout->addWidget(browse);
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
    m_memory =
        form().add("memoryLimit", tr("Memory"), makeSpinBox({1, double(m_budgetBytes) / mebibyteBytes, 0, " MiB"}),
                   tr("For the textures that the paint adds"));
    for (QDoubleSpinBox* box : {m_density, m_memory})
        box->setAlignment(Qt::AlignLeft);
    m_meshDecals = form().addCheck("meshDecals", tr("All decals as meshes"),
                                   tr("They are sharp at any size, and each image is stored once."));
    m_jpeg = form().addCheck("jpeg", tr("Colour as JPEG"), tr("The file is smaller. It takes as much memory."));
}

void ExportDialog::addForecast()
{
    m_costs = new CostTable(unpaintedCost(*m_project.level));
    form().addWide(m_costs);
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(tr("Remarks"));
    m_remarks->setWordWrap(true);
    m_remarks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_remarks->setFixedHeight(80);
    m_remarks->hide();
    form().addWide(m_remarks);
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
    m_density->setValue(options.texelsPerMetre.value_or(m_project.paint.settings.texelsPerMetre));
    m_memory->setValue(double(options.fitBytes.value_or(fitLimitOf(*m_project.level, {}).value_or(0))) / mebibyteBytes);
    replan();
}

std::set<Engine> ExportDialog::engines() const
{
    const std::size_t index = m_target->currentIndex();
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
    const bool isForGodot = options.engines.contains(Engine::Godot);
    m_explanation->setText(
        bakes && isForGodot ? tr("Ordinary textures, which Godot compresses.")
        : bakes             ? tr("One file that any engine shows as it is.")
        : isForGodot
            ? tr("Far smaller, and it stays editable. Save it in your Godot project, and drag it into a scene.")
        : options.engines.empty()
            ? tr("Far smaller, and it stays editable. You must write the engine's shader yourself.")
            : tr("Far smaller, and it stays editable. A script for %1 is written beside it.")
                  .arg(m_target->currentText()));
    m_detail->setItemText(Usual, options.atlas
                                     ? tr("As painted, or less to fit in %1").arg(formatBytes(usualTextureBytes))
                                     : tr("As painted"));
    m_jpeg->setVisible(bakes);
    m_meshDecals->setVisible(!m_project.paint.decals.empty());
    form().setRowVisible(m_density, options.texelsPerMetre.has_value());
    form().setRowVisible(m_memory, options.fitBytes.has_value());
    m_costs->setAdded({});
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
    m_costs->setAdded(plan.added, plan.refusal.isEmpty() ? CostTable::rowCount : plan.needsLowerDensity ? 0 : 1);
    QStringList remarks = plan.fitNotes + plan.warnings + plan.notes;
    if (plan.refusal.isEmpty() && plan.added.textureBytes > usualTextureBytes)
        remarks.prepend(tr("That is a lot for a game. Under Detail it can be fitted to a memory limit, and paint that "
                           "is not baked takes far less."));
    remarks.removeDuplicates();
    m_remarks->clear();
    m_remarks->addItems(remarks);
    m_remarks->setVisible(!remarks.isEmpty());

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
}

void ExportDialog::showRefusal(const QString& reason)
{
    m_refusal->setText(reason);
    m_refusal->setVisible(!reason.isEmpty());
    m_preview->setEnabled(reason.isEmpty());
    acceptButton().setEnabled(reason.isEmpty() && !m_path->text().trimmed().isEmpty());
}

} // namespace daub
