#pragma once

#include "core/base/json.h"
#include "core/material/rule.h"

namespace daub {

/// All keys that a rule may have.
std::vector<std::string_view> ruleKeys();

Json rulesToJson(const std::vector<Rule>& rules);
std::vector<Rule> rulesFromJson(const JsonField& list);

} // namespace daub
