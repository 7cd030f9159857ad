#pragma once

#include "editor/workspace/tool.h"

namespace daub {

std::unique_ptr<Tool> makeBrushTool(Workspace& workspace);
std::unique_ptr<Tool> makeFillTool(Workspace& workspace);
std::unique_ptr<Tool> makeDecalTool(Workspace& workspace);

std::unique_ptr<Tool> makeColorTool(Workspace& workspace);
std::unique_ptr<Tool> makeEditDecalTool(Workspace& workspace);
std::unique_ptr<Tool> makePickTool(Workspace& workspace);
std::unique_ptr<Tool> makeProbeTool(Workspace& workspace);
std::unique_ptr<Tool> makeAuditTool(Workspace& workspace);

/// In the order of the tool bar.
inline constexpr std::array toolMakers{makeBrushTool, makeFillTool,      makePickTool,  makeColorTool,
                                       makeDecalTool, makeEditDecalTool, makeProbeTool, makeAuditTool};

} // namespace daub
