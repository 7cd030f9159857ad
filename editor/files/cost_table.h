#pragma once

#include "core/export/export_plan.h"

#include <QWidget>

class QLabel;

namespace daub {

/// What a level costs an engine, before and after it is painted.
class CostTable : public QWidget {
    Q_OBJECT

public:
    explicit CostTable(const EngineCost& before);

    /// Shows what the export adds, or an ellipsis while `added` is none. The rows after `knownRows` get a dash.
    void setAdded(const std::optional<EngineCost>& added, std::size_t knownRows = 3);

private:
    std::array<QString, 3> textsOf(const EngineCost& cost) const;

    EngineCost m_before;
    std::array<QLabel*, 3> m_after{};
};

} // namespace daub
