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
    QString text; ///< The user's note on the finding, or their reason for accepting it.

    bool operator==(const KnownFinding&) const = default;
};

/// Uses the same fields as the audit's JSON report, so that a report can be read back as a baseline. `textName`
/// is "note" or "reason".
Json knownFindingsToJson(const std::vector<KnownFinding>& findings, const char* textName);
std::vector<KnownFinding> knownFindingsFromJson(const JsonField& list, const char* textName);

} // namespace daub
