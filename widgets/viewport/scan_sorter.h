#pragma once

#include "core/base/job.h"
#include "core/scan/scan_order.h"
#include "widgets/render/frame/display.h"

#include <QTimer>

namespace daub {

/// Keeps a scan's splats in order for a view, on another thread. While the view moves, it keeps to a budget.
class ScanSorter : public QObject {
    Q_OBJECT

public:
    struct Budgets {
        std::size_t moving = 1'500'000;
        std::size_t resting = Scan::maxSplats;
    };

    ScanSorter();

    void setBudgets(Budgets budgets) { m_budgets = budgets; }
    /// `scan` may be null.
    void follow(const ScanPtr& scan, const ScanView& view);
    /// It may be for a view of a moment ago. Null until there is one.
    const ScanOrder& order() const { return m_full ? m_full : m_budgeted; }

Q_SIGNALS:
    void orderChanged();
    void failed(const QString& message);

private:
    void sortNext();

    Budgets m_budgets;
    ScanPtr m_scan;
    ScanView m_view;
    std::optional<ScanView> m_budgetedView;
    ScanOrder m_budgeted;
    ScanOrder m_full; ///< Only ever for the present view.
    QTimer m_rest;
    Job m_job;
};

} // namespace daub
