#pragma once

#include "core/base/json.h"
#include "core/voxel/collision.h"

namespace daub {

/// These are the fields of the audit's own JSON, so that it can be read as a baseline.
Json knownFindingsToJson(const std::vector<KnownFinding>& findings);
std::vector<KnownFinding> knownFindingsFromJson(const JsonField& list);

} // namespace daub
