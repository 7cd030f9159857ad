#pragma once

#include "core/material/rule.h"

namespace daub {

// The names and descriptions of rules in the editor.

QString ruleName(RuleKind kind);
QString ruleExplanation(RuleKind kind);
/// One short line, such as "Slope 30° to 90°".
QString ruleSummary(const Rule& rule);

} // namespace daub
