#pragma once

#include "core/collision/audit/audit.h"

namespace daub {

/// The audit's outcome in a few lines: the reachable floor, the goals, and the number of findings.
QStringList summaryOf(const AuditReport& report, const Collision& collision);

/// One HTML page that needs no other file, with a plan of each storey and a picture of each finding.
QByteArray reportAsHtml(const AuditReport& report, const Project& project, const QString& name,
                        const Progress& progress);

} // namespace daub
