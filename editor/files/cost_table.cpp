#include "editor/files/cost_table.h"

#include "core/base/io/files.h"
#include "core/gltf/asset.h"
#include "widgets/controls/theme.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <Qt>

namespace daub {

namespace {

/// The size of the level's own files, which may be far smaller than its data once that is unpacked.
qint64 sizeOnDiskOf(const Project& project, qint64 unpackedBytes)
{
    const QFileInfo source(project.source.path);
    if (!source.isFile())
        return unpackedBytes;
    qint64 bytes = source.size();
    for (const QString& path : project.level->asset().linkedFiles)
        bytes += QFileInfo(path).size();
    // A project does not note the files that go with its level, so only a .glb is known to be all of it.
    const bool isComplete = bytes > source.size() || source.suffix().toLower() == "glb";
    return isComplete ? bytes : std::max(bytes, unpackedBytes);
}

} // namespace

CostTable::CostTable(const Project& project) : m_before(unpaintedCost(*project.level))
{
    EngineCost source = m_before;
    source.fileBytes = sizeOnDiskOf(project, m_before.fileBytes);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 4);
    grid->addWidget(makeLabel(tr("In the engine"), LabelRole::Heading), 0, 0);
    grid->addWidget(makeLabel(tr("Unpainted"), LabelRole::Note), 0, 1, Qt::AlignRight);
    grid->addWidget(makeLabel(tr("Painted"), LabelRole::Note), 0, 2, Qt::AlignRight);
    const std::array names{tr("Texture memory"), tr("Draw calls"), tr("Triangles"), tr("Size on disk"), tr("Download")};
    const std::array tips{tr("At most, on the graphics card"), tr("With the whole level in view"),
                          tr("With those of the decals that are meshes"), tr("With all files that go with it"),
                          tr("A browser fetches only one form of each texture")};
    for (int row = 0; row < int(rowCount); ++row) {
        QLabel* name = makeLabel(names[row]);
        name->setToolTip(plainToolTip(tips[row]));
        m_after[row] = makeLabel();
        m_after[row]->setObjectName(std::array{"memory", "drawCalls", "triangles", "fileSize", "download"}[row]);
        grid->addWidget(name, row + 1, 0);
        QLabel* before = makeLabel(textsOf(source, formatBytes(source.fileBytes))[row]);
        grid->addWidget(before, row + 1, 1, Qt::AlignRight);
        m_downloadRow = {name, before, m_after[row]}; // It is the last.
        grid->addWidget(m_after[row], row + 1, 2, Qt::AlignRight);
    }
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
}

void CostTable::setPlanned(const std::optional<EngineCost>& added, std::size_t knownRows)
{
    const auto [textures, calls, file, triangles] = added.value_or(EngineCost());
    std::array texts = textsOf({m_before.textureBytes + textures, m_before.drawCalls + calls, m_before.fileBytes + file,
                                m_before.triangles + triangles},
                               "…");
    constexpr std::size_t sizeRow = 3;
    texts[sizeRow] = tr("about %1").arg(texts[sizeRow]);
    for (std::size_t row = 0; row < texts.size(); ++row)
        m_after[row]->setText(!added ? "…" : row >= knownRows ? "–" : texts[row]);
}

void CostTable::setMeasured(const ExportReport& report)
{
    const std::array texts = textsOf({m_before.textureBytes + report.textureBytes, report.drawCalls,
                                      report.fileBytes + report.sidecarBytes, report.triangles},
                                     formatBytes(report.downloadBytes));
    for (std::size_t row = 0; row < texts.size(); ++row)
        m_after[row]->setText(texts[row]);
}

void CostTable::setForWeb(bool isForWeb)
{
    for (QLabel* label : m_downloadRow)
        label->setVisible(isForWeb);
}

std::array<QString, CostTable::rowCount> CostTable::textsOf(const EngineCost& cost, const QString& download) const
{
    return {formatBytes(cost.textureBytes), locale().toString(cost.drawCalls), locale().toString(cost.triangles),
            formatBytes(cost.fileBytes), download};
}

} // namespace daub
