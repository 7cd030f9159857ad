#pragma once

#include "core/files/export_project.h"

#include <QWidget>

class QLabel;

namespace daub {

/// What a level costs an engine, before and after it is painted.
class CostTable : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t rowCount = 5;

    explicit CostTable(const Project& project);

    /// Shows what a plan adds, or an ellipsis while `added` is none. The rows after `knownRows` get a dash.
    void setPlanned(const std::optional<EngineCost>& added, std::size_t knownRows = rowCount);
    /// Replaces the plan's estimates.
    void setMeasured(const ExportReport& report);
    /// Whether there is a row for what a browser fetches.
    void setForWeb(bool isForWeb);

private:
    std::array<QString, rowCount> textsOf(const EngineCost& cost, const QString& download) const;

    EngineCost m_before;
    std::array<QLabel*, rowCount> m_after{};
    std::array<QLabel*, 3> m_downloadRow{};
};

} // namespace daub
