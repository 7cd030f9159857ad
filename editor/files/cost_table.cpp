#include "editor/files/cost_table.h"

#include "core/base/io/files.h"
#include "widgets/controls/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <Qt>

namespace daub {

CostTable::CostTable(const EngineCost& before) : m_before(before)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 4);
    grid->addWidget(makeLabel(tr("In the engine"), LabelRole::Heading), 0, 0);
    grid->addWidget(makeLabel(tr("Unpainted"), LabelRole::Note), 0, 1, Qt::AlignRight);
    grid->addWidget(makeLabel(tr("Painted"), LabelRole::Note), 0, 2, Qt::AlignRight);
    const std::array names{tr("Texture memory"), tr("Draw calls"), tr("Triangles"), tr("Size on disk")};
    const std::array tips{tr("At most, on the graphics card"), tr("About, with the whole level in view"),
                          tr("With those of the decals that are meshes"), tr("About, with all files that go with it")};
    for (int row = 0; row < int(rowCount); ++row) {
        QLabel* name = makeLabel(names[row]);
        name->setToolTip(plainToolTip(tips[row]));
        m_after[row] = makeLabel();
        m_after[row]->setObjectName(std::array{"memory", "drawCalls", "triangles", "fileSize"}[row]);
        grid->addWidget(name, row + 1, 0);
        grid->addWidget(makeLabel(textsOf(before)[row]), row + 1, 1, Qt::AlignRight);
        grid->addWidget(m_after[row], row + 1, 2, Qt::AlignRight);
    }
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
}

void CostTable::setAdded(const std::optional<EngineCost>& added, std::size_t knownRows)
{
    const auto [textures, calls, file, triangles] = added.value_or(EngineCost());
    const std::array texts = textsOf({m_before.textureBytes + textures, m_before.drawCalls + calls,
                                      m_before.fileBytes + file, m_before.triangles + triangles});
    for (std::size_t row = 0; row < texts.size(); ++row)
        m_after[row]->setText(!added ? "…" : row >= knownRows ? "–" : texts[row]);
}

std::array<QString, CostTable::rowCount> CostTable::textsOf(const EngineCost& cost) const
{
    return {formatBytes(cost.textureBytes), locale().toString(cost.drawCalls), locale().toString(cost.triangles),
            formatBytes(cost.fileBytes)};
}

} // namespace daub
