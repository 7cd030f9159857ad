#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

namespace daub {

/// How far a job has come, and whether to stop it. Copies share their state, and any thread may use them.
class Progress {
public:
    /// A Progress for one stage of this job, whose 0..1 maps onto `from`..`to` here.
    Progress part(double from, double to) const;
    /// For work of an unknown number of stages: returns `share` of what is left, and keeps the rest.
    Progress takeShare(double share);

    /// Records the fraction done; it never moves backwards. Throws Cancelled after cancel().
    void report(double fraction) const;
    void report(std::size_t done, std::size_t total) const;
    void throwIfCancelled() const;

    void cancel() const { m_shared->cancelled = true; }
    bool isCancelled() const { return m_shared->cancelled; }
    double fraction() const { return m_shared->fraction; }

private:
    struct Shared {
        std::atomic<double> fraction = 0;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
    double m_from = 0;
    double m_span = 1;
};

} // namespace daub
