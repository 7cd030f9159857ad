#pragma once

#include "editor/paths/path_tool.h"
#include "editor/workspace/tool_box.h"
#include "editor/workspace/workbench.h"

namespace daub {

/// Laying paths and ribbons, and changing them afterwards.
class PathsFeature {
public:
    explicit PathsFeature(const Workbench& bench) : m_editor(bench.workspace)
    {
        bench.tools.add(makePathTool(m_editor));
        bench.tools.refreshOn(m_editor);
    }

private:
    PathEditor m_editor;
};

} // namespace daub
