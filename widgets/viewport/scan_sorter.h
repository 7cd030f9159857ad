#pragma once

#include "core/base/job.h"
#include "core/collision/scan/scan_order.h"
#include "widgets/render/frame/display.h"

#include <QTimer>

namespace daub {

/// Sorts a scan's splats for a view, on another thread. While the view moves, only a budget of splats is sorted.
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
    /// The latest order, which may lag behind the view. Null until the first sort is done.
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
    ScanOrder m_full; ///< The order at the resting budget. Always for the present view, or null.
    QTimer m_rest;
    Job m_job;
};

} // namespace daub
