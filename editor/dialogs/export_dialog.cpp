#include "editor/dialogs/export_dialog.h"

#include "core/base/files.h"
#include "editor/dialogs/file_choosers.h"

#include <QComboBox>
#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace daub {

ExportDialog::ExportDialog(const Project& project, const QString& path, const ExportOptions& options, QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent), m_project(project), m_options(options), m_path(new QLineEdit),
      m_skipped(new QListWidget)
{
    addPathRow(path);
    m_largeFaces = form().addChoice("largeFaces", tr("Large faces"),
                                    {tr("Cut into pages, at full density"), tr("One image each, blurrier")});
    m_largeFaces->setCurrentIndex(int(options.largeFaces));

    form().addText(tr("This will write"), LabelRole::Heading);
    m_pages = form().add("pages", tr("Pages"), makeLabel(), tr("A painted face, or a piece of a large one"));
    m_memory = form().add("memory", tr("Texture memory"), makeLabel(),
                          tr("Of the new textures on the GPU, uncompressed and with mips"));
    m_skippedCount = form().add("skippedCount", tr("Skipped faces"), makeLabel());
    m_skipped->setObjectName("skipped");
    m_skipped->setAccessibleName(tr("Skipped faces"));
    m_skipped->setWordWrap(true);
    m_skipped->setFixedHeight(100);
    form().addWide(m_skipped);
    m_refusal = form().addText({}, LabelRole::Problem);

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
    ExportOptions options = m_options;
    options.largeFaces = LargeFaces(m_largeFaces->currentIndex());
    return options;
}

void ExportDialog::addPathRow(const QString& path)
{
    m_path->setObjectName("path");
    m_path->setAccessibleName(tr("File"));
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
    const ExportPlan plan = planExport(*m_project.level, m_project.paint, options());
    m_pages->setText(locale().toString(qulonglong(plan.pages.size())));
    m_memory->setText(tr("up to %1").arg(formatBytes(plan.textureBytes)));
    m_skippedCount->setText(plan.skipped.empty() ? tr("none") : locale().toString(qulonglong(plan.skipped.size())));
    QStringList skipped;
    for (const SkippedFace& face : plan.skipped)
        skipped << tr("%1 (%2): %3").arg(face.object, face.material, face.reason);
    skipped.removeDuplicates();
    m_skipped->clear();
    m_skipped->addItems(skipped);
    m_skipped->setVisible(!skipped.isEmpty());
    m_refusal->setText(tr("Too large to export: %1.").arg(plan.refusal));
    m_refusal->setVisible(!plan.refusal.isEmpty());
    acceptButton().setEnabled(plan.refusal.isEmpty() && !m_path->text().isEmpty());
}

} // namespace daub
