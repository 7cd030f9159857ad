#pragma once

#include "core/collision/audit/finding.h"

namespace daub {

// Matches findings against those that the user has accepted, so that a build fails only for new ones.

KnownFinding toKnown(const Finding& finding);

/// Whether `known` is the same problem as `finding`, though it may have grown worse.
bool isAbout(const KnownFinding& known, const Finding& finding);
/// Whether `finding` still matches `known`: it is of the same kind, reaches at most 0.5 m beyond the known bounds, is
/// at least about half as wide, blocks no further goal, and still needs a jump if it did. Probes match by name.
bool covers(const KnownFinding& known, const Finding& finding);
/// The text of the entry of `known` that is about `finding`, such as its note. Empty if there is none.
QString textFor(const std::vector<KnownFinding>& known, const Finding& finding);
bool isAccepted(const std::vector<KnownFinding>& accepted, const Finding& finding);

} // namespace daub
