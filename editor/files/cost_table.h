#pragma once

#include "core/export/export_plan.h"

#include <QWidget>

class QLabel;

namespace daub {

/// What a level costs an engine, before and after it is painted.
class CostTable : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t rowCount = 4;

    explicit CostTable(const EngineCost& before);

    /// Shows what the export adds, or an ellipsis while `added` is none. The rows after `knownRows` get a dash.
    void setAdded(const std::optional<EngineCost>& added, std::size_t knownRows = rowCount);

private:
    std::array<QString, rowCount> textsOf(const EngineCost& cost) const;

    EngineCost m_before;
    std::array<QLabel*, rowCount> m_after{};
};

} // namespace daub
