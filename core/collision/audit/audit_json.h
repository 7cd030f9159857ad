#pragma once

#include "core/base/json.h"
#include "core/collision/audit/audit.h"

namespace daub {

// Writes audit results as JSON or CSV. `collision` must be the Collision that was audited.

Json findingsAsJson(const std::vector<Finding>& findings, const Collision& collision);
Json reportAsJson(const AuditReport& report, const Collision& collision);
QString findingsAsCsv(const std::vector<Finding>& findings, const Collision& collision);

} // namespace daub
