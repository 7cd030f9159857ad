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
    const std::array names{tr("Texture memory"), tr("Draw calls"), tr("Size on disk")};
    const std::array tips{tr("At most, on the graphics card"), tr("About, with the whole level in view"),
                          tr("About, with all files that go with it")};
    for (int row = 0; row < 3; ++row) {
        QLabel* name = makeLabel(names[row]);
        name->setToolTip(plainToolTip(tips[row]));
        m_after[row] = makeLabel();
        m_after[row]->setObjectName(std::array{"memory", "drawCalls", "fileSize"}[row]);
        grid->addWidget(name, row + 1, 0);
        grid->addWidget(makeLabel(textsOf(before)[row]), row + 1, 1, Qt::AlignRight);
        grid->addWidget(m_after[row], row + 1, 2, Qt::AlignRight);
        grid->setColumnStretch(row, 1);
    }
}

void CostTable::setAdded(const std::optional<EngineCost>& added, std::size_t knownRows)
{
    const auto [textures, calls, file] = added.value_or(EngineCost());
    const std::array texts =
        textsOf({m_before.textureBytes + textures, m_before.drawCalls + calls, m_before.fileBytes + file});
    for (std::size_t row = 0; row < texts.size(); ++row)
        m_after[row]->setText(!added ? "…" : row >= knownRows ? "–" : texts[row]);
}

std::array<QString, 3> CostTable::textsOf(const EngineCost& cost) const
{
    return {formatBytes(cost.textureBytes), locale().toString(cost.drawCalls), formatBytes(cost.fileBytes)};
}

} // namespace daub
