#include "widgets/viewport/scan_sorter.h"

namespace daub {

ScanSorter::ScanSorter()
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(300));
    connect(&m_rest, &QTimer::timeout, this, &ScanSorter::sortNext);
}

void ScanSorter::follow(const ScanPtr& scan, const ScanView& view)
{
    if (scan == m_scan && view == m_view)
        return;
    if (std::exchange(m_scan, scan) != scan) {
        m_job.cancel();
        m_budgeted.reset();
        m_budgetedView.reset();
    }
    m_view = view;
    m_full.reset();
    m_rest.start();
    sortNext();
}

void ScanSorter::sortNext()
{
    if (!m_scan || m_job.isRunning())
        return;
    const bool isFull = m_budgetedView == m_view;
    if (isFull && (m_full || m_rest.isActive() || m_scan->splats.size() <= m_budgets.moving))
        return;
    const ScanView budgeted{m_view.eye, m_view.forward, isFull ? m_budgets.resting : m_budgets.moving};
    m_job.start(
        [scan = m_scan, budgeted](const Progress&) {
            return std::make_shared<ScanOrder::element_type>(drawingOrder(*scan, budgeted));
        },
        [this, isFull, view = m_view](const ScanOrder& order) {
            if (!isFull) {
                m_budgeted = order;
                m_budgetedView = view;
            } else if (view == m_view) {
                m_full = order;
            }
            Q_EMIT orderChanged();
            sortNext();
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

} // namespace daub
