#include "editor/files/export_dialog.h"

#include "core/base/files.h"
#include "core/export/export_plan.h"
#include "editor/workspace/file_choosers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <Qt>

namespace daub {

ExportDialog::ExportDialog(const Project& project, const QString& path, const ExportOptions& options, QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent), m_project(project), m_options(options), m_path(new QLineEdit),
      m_remarks(new QListWidget)
{
    addPathRow(path);
    m_mode = form().addChoice("mode", tr("Paint"), {tr("Bake into textures"), tr("Include as data")});
    m_mode->setCurrentIndex(int(options.mode));
    m_explanation = form().addText({}, LabelRole::Note);
    m_largeFaces = form().addChoice("largeFaces", tr("Large faces"),
                                    {tr("Cut into pages, at full density"), tr("One image each, blurrier")});
    m_largeFaces->setCurrentIndex(int(options.largeFaces));

    const auto addCheck = [&](const char* id, const QString& label, bool isOn) {
        QCheckBox* box = form().addCheck(id, label);
        box->setChecked(isOn);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::showPlan);
        return box;
    };
    m_atlas = addCheck("atlas", tr("Pack pages into shared textures (atlas)"), options.atlas);
    m_jpeg = addCheck("jpeg", tr("Write colour as JPEG"), options.jpeg);
    for (const EngineLoader& loader : engineLoaders())
        m_loaders[loader.engine] = addCheck(loader.id, tr("Write the %1 loader beside it").arg(loader.name),
                                            options.loaders.contains(loader.engine));

    form().addText(tr("This will write"), LabelRole::Heading);
    m_pages = form().add("pages", tr("Pages"), makeLabel(), tr("A painted face, or a piece of a large one"));
    m_memory = form().add("memory", tr("Texture memory"), makeLabel(),
                          tr("Of the new textures on the GPU, uncompressed and with mips"));
    m_skippedCount = form().add("skippedCount", tr("Skipped faces"), makeLabel());
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(tr("Remarks"));
    m_remarks->setWordWrap(true);
    m_remarks->setFixedHeight(110);
    form().addWide(m_remarks);
    m_refusal = form().addText({}, LabelRole::Problem);

    connect(m_mode, &QComboBox::currentIndexChanged, this, &ExportDialog::showPlan);
    connect(m_largeFaces, &QComboBox::currentIndexChanged, this, &ExportDialog::showPlan);
    connect(m_path, &QLineEdit::textChanged, this, [this](const QString& text) {
        acceptButton().setEnabled(m_refusal->isHidden() && !text.trimmed().isEmpty());
    });
    showPlan();
}

QString ExportDialog::path() const
{
    const QString path = QDir::fromNativeSeparators(m_path->text().trimmed());
    return QFileInfo(path.endsWith(".glb", Qt::CaseInsensitive) ? path : path + ".glb").absoluteFilePath();
}

ExportOptions ExportDialog::options() const
{
    ExportOptions options{LargeFaces(m_largeFaces->currentIndex()), m_options.budgetBytes,
                          ExportMode(m_mode->currentIndex()), m_atlas->isChecked(), m_jpeg->isChecked()};
    for (const auto& [engine, box] : m_loaders)
        if (box->isChecked())
            options.loaders.insert(engine);
    return options;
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
        if (!chosen.isEmpty())
            m_path->setText(QDir::toNativeSeparators(chosen));
    });
    auto* layout = new QHBoxLayout(form().add("file", tr("File"), new QWidget));
    layout->setContentsMargins({});
    layout->addWidget(m_path, 1);
    layout->addWidget(browse);
}

void ExportDialog::showPlan()
{
    const bool bakes = options().mode == ExportMode::Bake;
    m_explanation->setText(
        bakes ? tr("One file that any engine shows as it is.")
              : tr("Masks in a folder beside the .glb. The engine needs a loader, and the paint stays editable."));
    m_atlas->setVisible(bakes);
    m_jpeg->setVisible(bakes);
    for (const auto& [engine, box] : m_loaders)
        box->setVisible(!bakes);

    const ExportPlan plan = planExport(*m_project.level, m_project.paint, options());
    m_pages->setText(locale().toString(qulonglong(plan.pages.size())));
    m_memory->setText(tr("up to %1").arg(formatBytes(plan.textureBytes)));
    m_skippedCount->setText(plan.skipped.empty() ? tr("none") : locale().toString(qulonglong(plan.skipped.size())));
    QStringList remarks = plan.notes;
    for (const SkippedFace& face : plan.skipped)
        remarks << tr("%1 (%2): %3").arg(face.object, face.material, face.reason);
    remarks.removeDuplicates();
    m_remarks->clear();
    m_remarks->addItems(remarks);
    m_remarks->setVisible(!remarks.isEmpty());
    m_refusal->setText(tr("Too large to export: %1.").arg(plan.refusal));
    m_refusal->setVisible(!plan.refusal.isEmpty());
    acceptButton().setEnabled(plan.refusal.isEmpty() && !m_path->text().isEmpty());
}

} // namespace daub
