#include "core/base/progress.h"

#include "core/base/error.h"

#include <utility>

namespace daub {

Progress Progress::part(double from, double to) const
{
    Progress part = *this;
    part.m_from = m_from + from * m_span;
    part.m_span = (to - from) * m_span;
    return part;
}

Progress Progress::takeShare(double share)
{
    return std::exchange(*this, part(share, 1)).part(0, share);
}

void Progress::report(double fraction) const
{
    throwIfCancelled();
    const double overall = m_from + fraction * m_span;
    double known = m_shared->fraction;
    while (known < overall && !m_shared->fraction.compare_exchange_weak(known, overall)) {
    }
}

void Progress::report(std::size_t done, std::size_t total) const
{
    report(total == 0 ? 1.0 : double(done) / double(total));
}

void Progress::throwIfCancelled() const
{
    if (m_shared->cancelled)
        throw Cancelled();
}

} // namespace daub
