#pragma once

#include "core/base/geometry.h"
#include "core/base/json.h"

namespace daub {

/// The parts of a finding that identify it from one audit to the next. `place` is in world space.
struct KnownFinding {
    QString kind;
    Box3 place;
    std::vector<std::size_t> goals;
    QString probe;
    bool needsJump = false;

    bool operator==(const KnownFinding&) const = default;
};

/// Uses the same fields as the audit's JSON report, so that a report can be read back as a baseline.
Json knownFindingsToJson(const std::vector<KnownFinding>& findings);
std::vector<KnownFinding> knownFindingsFromJson(const JsonField& list);

} // namespace daub
