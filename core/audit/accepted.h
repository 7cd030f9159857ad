#pragma once

#include "core/audit/finding.h"

namespace daub {

// Findings that have been accepted, so that a build fails only for new ones.

KnownFinding toKnown(const Finding& finding);

/// Whether `finding` is the known one still: it is of that kind, reaches no more than half a metre beyond its place,
/// is about half as wide at least, blocks no further goal, and is no easier to get to. A probe's is known by its name.
bool covers(const KnownFinding& known, const Finding& finding);
bool isAccepted(const std::vector<KnownFinding>& accepted, const Finding& finding);

} // namespace daub
