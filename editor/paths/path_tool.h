#pragma once

#include "editor/paths/path_editor.h"
#include "editor/workspace/tool.h"

namespace daub {

std::unique_ptr<Tool> makePathTool(PathEditor& editor);

} // namespace daub
