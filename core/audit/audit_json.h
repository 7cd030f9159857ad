#pragma once

#include "core/audit/audit.h"
#include "core/base/json.h"

namespace daub {

// A report for programs and spreadsheets. `collision` is the one that was audited.

Json findingsAsJson(const std::vector<Finding>& findings, const Collision& collision);
Json reportAsJson(const AuditReport& report, const Collision& collision);
QString findingsAsCsv(const std::vector<Finding>& findings, const Collision& collision);

} // namespace daub
