#pragma once

#include "core/base/json.h"
#include "core/material/rule.h"

namespace daub {

// Projects, saved layers and scripts each refer to images in their own way.
using ImageWriter = std::function<Json(const TexturePtr&)>;
using ImageReader = std::function<TexturePtr(const JsonField&)>;

/// All keys that a rule may have.
std::vector<std::string_view> ruleKeys();

Json rulesToJson(const std::vector<Rule>& rules, const ImageWriter& writeImage);
std::vector<Rule> rulesFromJson(const JsonField& list, const ImageReader& readImage);

} // namespace daub
